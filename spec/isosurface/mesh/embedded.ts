import type { Law } from "../../law.ts";
import type { Field } from "../field.ts";
import { touchingPairs } from "../geometry/touching-boxes.ts";
import { type Corners, hasNoArea, meetBeyondShared } from "../geometry/triangles.ts";
import { spellPoint } from "./places.ts";
import { pointOf, type Specimen, triangleAt } from "./specimen.ts";

export const meshEmbedded: Law<Field | undefined, Specimen> = {
  id: "mesh.embedded",
  statement: "Triangles meet only in the vertices and edges that they share.",
  *violations(_field, specimen) {
    const count = specimen.corners.length / 3;
    const boxes: number[] = [], withArea: number[] = [];
    for (let triangle = 0; triangle < count; triangle++) {
      const corners = triangleAt(specimen, 3 * triangle), [a, b, c] = corners;
      for (let k = 0; k < 3; k++) boxes.push(Math.min(a[k], b[k], c[k]));
      for (let k = 0; k < 3; k++) boxes.push(Math.max(a[k], b[k], c[k]));
      // The others are for `mesh.nondegenerate` to judge.
      if (!hasNoArea(corners)) withArea.push(triangle);
    }
    const test = (a: number, b: number) =>
      !meetOnlyOnAWall(specimen, boxes, a, b) && cross(specimen, a, b);
    for (const pair of touchingPairs(boxes, withArea, test)) {
      const triangles = pair.map((triangle) => triangleAt(specimen, 3 * triangle));
      const [a, b] = triangles.map((corners) => corners.map(spellPoint).join(" "));
      yield { message: `The triangle ${a} meets the triangle ${b}.`, at: triangles.flat() };
    }
  },
};

function has(corners: Uint32Array, triangle: number, vertex: number): boolean {
  return corners[3 * triangle] === vertex || corners[3 * triangle + 1] === vertex ||
    corners[3 * triangle + 2] === vertex;
}

/**
 * A quick acquittal for most neighbours: the two boxes have only one plane in common, and one
 * triangle reaches that plane with shared vertices alone.
 */
function meetOnlyOnAWall(specimen: Specimen, boxes: number[], a: number, b: number): boolean {
  for (let k = 0; k < 3; k++) {
    const wall = Math.max(boxes[6 * a + k], boxes[6 * b + k]);
    if (wall !== Math.min(boxes[6 * a + k + 3], boxes[6 * b + k + 3])) continue;
    if (sharesAllOnWall(specimen, a, b, k, wall) || sharesAllOnWall(specimen, b, a, k, wall)) {
      return true;
    }
  }
  return false;
}

function sharesAllOnWall(
  { mesh, corners }: Specimen,
  a: number,
  b: number,
  k: number,
  wall: number,
): boolean {
  let below = false, above = false;
  for (let corner = 3 * a; corner < 3 * a + 3; corner++) {
    const x = mesh.positions[3 * corners[corner] + k];
    if (x === wall && !has(corners, b, corners[corner])) return false;
    below ||= x < wall;
    above ||= x > wall;
  }
  return !(below && above);
}

function cross({ mesh, corners }: Specimen, a: number, b: number): boolean {
  const first: number[] = [], second: number[] = [];
  for (let i = 0; i < 3; i++) {
    const vertex = corners[3 * a + i];
    if (has(corners, b, vertex)) first.push(vertex), second.push(vertex);
  }
  const shared = first.length;
  for (let i = 0; i < 3; i++) {
    if (!has(corners, b, corners[3 * a + i])) first.push(corners[3 * a + i]);
    if (!has(corners, a, corners[3 * b + i])) second.push(corners[3 * b + i]);
  }
  const placed = (
    v: number[],
  ): Corners => [pointOf(mesh, v[0]), pointOf(mesh, v[1]), pointOf(mesh, v[2])];
  return meetBeyondShared(placed(first), placed(second), shared);
}
