import type { Law, Point } from "../../law.ts";
import type { Field } from "../field.ts";
import { nextCorner } from "../geometry/edge-table.ts";
import { crossingsAt, isNear, spellPoint } from "./places.ts";
import { endsOf, pointOf, type Specimen } from "./specimen.ts";

export const meshOriented: Law<Field | undefined, Specimen> = {
  id: "mesh.oriented",
  statement: "Directed edges cancel, and every component faces the same side of the field.",
  *violations(field, specimen) {
    const { corners, edges: { count, starts, sides } } = specimen;
    for (let edge = 0; edge < count; edge++) {
      const first = sides[starts[edge]];
      let net = 0;
      for (let i = starts[edge]; i < starts[edge + 1]; i++) {
        net += corners[sides[i]] === corners[first] ? 1 : -1;
      }
      // One side left over is a boundary, which `mesh.crack-free` judges.
      if (Math.abs(net) < 2) continue;
      const at = endsOf(specimen, first);
      const [from, to] = at.map(spellPoint);
      yield { message: `Two triangles run the same way between ${from} and ${to}.`, at };
    }
    if (!field) return;
    for (const vertex of facingBackwards(field, specimen)) {
      const point = pointOf(specimen.mesh, vertex);
      yield {
        message: `At ${spellPoint(point)} the surface faces away from the ` +
          `${field.convention.normals} values, which it should face.`,
        at: [point],
      };
    }
  },
};

/** Compass directions in eighths of a turn, by the signs of two offsets. The centre has none. */
const EIGHTHS = [[5, 4, 3], [6, NaN, 2], [7, 0, 1]];

/**
 * However they are folded, the triangles at a crossing wind round its grid edge, a quarter turn in
 * each cell, and the sense of that turn tells which end of the edge they face.
 */
function facingBackwards(field: Field, { mesh, corners, vertexCount }: Specimen): number[] {
  const edges = Array.from(
    { length: vertexCount },
    (_, v) => clearCrossingAt(field, pointOf(mesh, v)),
  );
  const turns: number[] = new Array(vertexCount).fill(0);
  const offset = (to: number, from: number, axis: number) => {
    const x = mesh.positions[3 * to + axis % 3],
      line = Math.round(mesh.positions[3 * from + axis % 3]);
    return isNear(x, line) ? 1 : x < line ? 0 : 2;
  };
  for (let corner = 0; corner < corners.length; corner++) {
    const vertex = corners[corner], axis = edges[vertex] % 3;
    if (axis < 0) continue;
    const from = corners[nextCorner(corner)], to = corners[nextCorner(nextCorner(corner))];
    const start = EIGHTHS[offset(from, vertex, axis + 1)][offset(from, vertex, axis + 2)];
    const end = EIGHTHS[offset(to, vertex, axis + 1)][offset(to, vertex, axis + 2)];
    const step = (end - start + 12) % 8 - 4;
    // A triangle that touches the grid line again, or leaves its cell, proves nothing.
    turns[vertex] += Math.abs(step) <= 2 ? step : NaN;
  }
  return [...edges.keys()].filter((vertex) => {
    const startsHigher = field.higher[Math.floor(edges[vertex] / 3)] === 1;
    const facesStart = startsHigher === (field.convention.normals === "higher");
    return facesStart ? turns[vertex] >= 2 : turns[vertex] <= -2;
  });
}

/** The cut edge whose crossing a point is, or −1 if there is none or the point is at a grid point. */
function clearCrossingAt(field: Field, point: Point): number {
  return point.every((x) => isNear(x, Math.round(x))) ? -1 : crossingsAt(field, point)[0] ?? -1;
}
