// Under an oblique transform, rounding takes vertices off their edges. No triangle degenerates.
//
// Three points on a line have weights c, with Σ c = 0 and Σ |c| = 2, whose weighted sum is zero. As
// in embedding.ts, w stands for a weight times a crossing. A weight times the clearance is not
// linear, so it is bounded from below in steps, and one query covers every clearance.
import { waistPoint } from "../../../impl/isosurface/trilinear/tunnels.ts";
import { CORNERS, EDGES, FIRST_CENTROID } from "../../../spec/isosurface/cube.ts";
import type { Instance } from "../formula.ts";
import { lemma } from "../lemma.ts";
import { DRIFT } from "./drift.ts";
import { CENTROID_SLACK } from "./embedding.ts";
import { rowsOf, SHIPPED_TABLE } from "./rows.ts";
import { oneOfEachShape } from "./shapes.ts";

function triangleShapes(): Instance[] {
  const distinct = new Map(
    rowsOf(SHIPPED_TABLE).flatMap(({ triangles, link }) =>
      triangles.map((
        triangle,
      ) => [`${link > 0} ${triangle.toSorted()}`, { link, triangles: [triangle] }])
    ),
  );
  return oneOfEachShape([...distinct.values()]).map(({ link, triangles: [triangle] }) => ({
    triangle,
    vertices: triangle.map((code) => {
      if (code < FIRST_CENTROID) {
        return { axis: EDGES[code].axis, at: CORNERS[EDGES[code].from], room: 0 };
      }
      if (link) return { axis: -1, at: waistPoint(code - FIRST_CENTROID), room: 0 };
      // A centroid may be anywhere that `embedding.inner-vertices` leaves it.
      return { axis: -1, at: [0.5, 0.5, 0.5], room: 0.5 - CENTROID_SLACK };
    }),
  }));
}

export const nondegenerate = lemma({
  id: "embedding.rounded",
  statement: "For every clearance and all crossings that keep it, no triangle is degenerate when " +
    `each vertex moves by up to ${DRIFT} of the clearance along each axis.`,
  arithmetic: "real",
  tactic: "smt",
  unit: "shapes of triangle",
  instances: triangleShapes,
  forAll: "c[3] w[3] clearance",
  where: `const sum = (terms) => terms.reduce((a, b) => a + b);
    const moment = (axis) => sum(vertices.map((v, i) => v.axis === axis ? w[i] : v.at[axis] * c[i]));
    const room = sum(vertices.map((v, i) => v.room * Math.abs(c[i])));
    const keepsClear = (c, w) => [0, 0.25, 0.5, 0.75, 1].every((step) =>
      implies(c >= step, step * clearance <= w && step * clearance <= c - w));
    const canBeOnALine = (drift) =>
      [0, 1, 2].every((axis) => Math.abs(moment(axis)) <= room + 2 * drift * clearance);`,
  given: [
    "0 < clearance && clearance <= 2 ** -4",
    "sum(c) === 0 && sum(c.map((x) => Math.abs(x))) === 2",
    "vertices.every((v, i) => v.axis < 0 || keepsClear(c[i], w[i]) && keepsClear(-c[i], -w[i]))",
  ],
  // The thousandth is for the rounding of 1 − clearance.
  claim: `!canBeOnALine(${DRIFT} + 0.001)`,
  twin: { claim: "!canBeOnALine(0.3)" },
});
