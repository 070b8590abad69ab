import type { Law, Point } from "../../law.ts";
import type { Field } from "../field.ts";
import { touchingPairs } from "../geometry/touching-boxes.ts";
import { type Corners, hasNoArea, meetBeyondShared } from "../geometry/triangles.ts";
import { spellPoint } from "./places.ts";
import { pointOf, type Specimen, triangleAt } from "./specimen.ts";

export const meshEmbedded: Law<Field | undefined, Specimen> = {
  id: "mesh.embedded",
  statement: "Triangles meet only in the vertices and edges that they share.",
  *violations(_field, specimen) {
    const { mesh, corners, vertexCount } = specimen;
    const points = Array.from({ length: vertexCount }, (_, vertex) => pointOf(mesh, vertex));
    const boxes = new Float64Array(2 * corners.length), withArea: number[] = [];
    for (let first = 0; first < corners.length; first += 3) {
      const a = points[corners[first]],
        b = points[corners[first + 1]],
        c = points[corners[first + 2]];
      for (let k = 0; k < 3; k++) {
        boxes[2 * first + k] = Math.min(a[k], b[k], c[k]);
        boxes[2 * first + k + 3] = Math.max(a[k], b[k], c[k]);
      }
      // The others are for `mesh.nondegenerate` to judge.
      if (!hasNoArea([a, b, c])) withArea.push(first / 3);
    }
    const test = (a: number, b: number) => cross(corners, points, boxes, a, b);
    for (const pair of touchingPairs(boxes, withArea, test)) {
      const triangles = pair.map((triangle) => triangleAt(specimen, 3 * triangle));
      const [a, b] = triangles.map((corners) => corners.map(spellPoint).join(" "));
      yield { message: `The triangle ${a} meets the triangle ${b}.`, at: triangles.flat() };
    }
  },
};

function cross(
  corners: Uint32Array,
  points: Point[],
  boxes: Float64Array,
  i: number,
  j: number,
): boolean {
  const own = [corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]];
  const other = [corners[3 * j], corners[3 * j + 1], corners[3 * j + 2]];
  let shared = 0;
  for (let a = 0; a < 3; a++) {
    const b = other[0] === own[a] ? 0 : other[1] === own[a] ? 1 : other[2] === own[a] ? 2 : -1;
    if (b < 0) continue;
    swap(own, a, shared);
    swap(other, b, shared++);
  }
  const first: Corners = [points[own[0]], points[own[1]], points[own[2]]];
  const second: Corners = [points[other[0]], points[other[1]], points[other[2]]];
  // A quick acquittal for most neighbours: a plane parts them, and one reaches it only where it is shared.
  for (let k = 0; k < 3; k++) {
    const wall = boxes[6 * i + k + 3] === boxes[6 * j + k]
      ? boxes[6 * j + k]
      : boxes[6 * j + k + 3] === boxes[6 * i + k]
      ? boxes[6 * i + k]
      : NaN;
    if (!Number.isNaN(wall) && (isOff(wall, k, first, shared) || isOff(wall, k, second, shared))) {
      return false;
    }
  }
  return meetBeyondShared(first, second, shared);
}

function swap(list: number[], a: number, b: number): void {
  const kept = list[a];
  list[a] = list[b];
  list[b] = kept;
}

function isOff(wall: number, axis: number, triangle: Corners, shared: number): boolean {
  for (let i = shared; i < 3; i++) if (triangle[i][axis] === wall) return false;
  return true;
}
