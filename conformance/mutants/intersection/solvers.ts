// Broken solvers that give no certificates.
import { premultiplied } from "../../suites/intersection/diagnose.ts";
import { onUnitRanges, unweighted } from "../../suites/intersection/nurbs.ts";
import type { Mutant } from "../mutant.ts";
import { approximate, domainOf, placesOf } from "./wrap.ts";

export const SOLVER_MUTANTS: Mutant[] = [
  {
    name: "only the first root",
    law: "roots.found",
    cases: "nurbs-quadric/0",
    subject: approximate((request) => placesOf(request).slice(0, 1)),
  },
  {
    name: "roots merged within a tenth of the curve",
    law: "roots.found",
    cases: "nurbs-chebyshev/1",
    subject: approximate((request) =>
      placesOf(request).filter(({ t }, i, all) =>
        all.slice(0, i).every((r) => Math.abs(r.t - t) > 0.1)
      )
    ),
  },
  {
    name: "no root, and a huge stated distance",
    law: "roots.found",
    cases: "nurbs-bezier/0",
    subject: approximate(() => [], { distance: 1e9 }),
  },
  {
    name: "a root reported twice",
    law: "roots.distinct",
    cases: "nurbs-bezier/0",
    subject: approximate((request) =>
      placesOf(request).flatMap((root) => [root, { ...root, t: root.t + 1e-12 }])
    ),
  },
  {
    name: "roots to five decimals",
    law: "roots.genuine",
    cases: "nurbs-bezier/0",
    subject: approximate((request) =>
      placesOf(request).map((root) => ({ ...root, t: Number(root.t.toFixed(5)) }))
    ),
  },
  {
    name: "u and v exchanged",
    law: "roots.genuine",
    cases: "nurbs-bezier/0",
    subject: approximate((request) => placesOf(request).map(({ t, u, v }) => ({ t, u: v, v: u }))),
  },
  {
    name: "parameters from 0 to 1",
    law: "roots.genuine",
    cases: "nurbs-scaled/1",
    subject: approximate((request) => placesOf(onUnitRanges(request))),
  },
  {
    name: "ignored weights",
    law: "roots.genuine",
    cases: "nurbs-quadric/0",
    subject: approximate((request) => placesOf(unweighted(request))),
  },
  {
    name: "points taken as premultiplied",
    law: "roots.genuine",
    cases: "nurbs-quadric/[0-2]",
    subject: approximate((request) => placesOf(premultiplied(request))),
  },
  {
    name: "the whole curve called an overlap",
    law: "roots.genuine",
    cases: "nurbs-bezier/0",
    subject: {
      intersect: (request) => ({
        status: "approximate",
        roots: [],
        overlaps: [domainOf(request).t],
      }),
    },
  },
  {
    name: "an error for every rational surface",
    law: "subject.responds",
    cases: "nurbs-quadric/0",
    subject: approximate((request) => {
      if (request.surface.weights) throw new Error("weights are not implemented");
      return placesOf(request);
    }),
  },
  {
    name: "a root that is not a number",
    law: "subject.responds",
    cases: "nurbs-bezier/0",
    subject: approximate((request) => placesOf(request).map((root) => ({ ...root, v: NaN }))),
  },
];
