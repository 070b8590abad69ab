import { cellTriangles, extractIsosurface } from "../../impl/mod.ts";
import manifest from "../../package.json" with { type: "json" };
import type { Topology } from "../../spec/isosurface/types.ts";
import { levelsWithin } from "../../spec/law.ts";
import type { SubjectModule } from "./protocol.ts";

/** geocert's own kernels, reached through their public functions like anyone else's. */
export function builtinWith(topology: Topology): SubjectModule {
  return {
    hello: () => ({
      name: topology === "trilinear" ? "geocert" : `geocert (${topology})`,
      version: manifest.version,
      levels: ["robust", ...levelsWithin(topology === "plain" ? "core" : topology)],
    }),
    cell: (request) => ({ triangles: cellTriangles(request.case, request.mask) }),
    extract: ({ size, values, iso }) =>
      extractIsosurface({ size, values }, { below: iso, topology }),
  };
}

/** The built-in subject, which claims every level. */
export const builtin: SubjectModule = builtinWith("trilinear");
