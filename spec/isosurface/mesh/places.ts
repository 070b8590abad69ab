// Where a mesh's points lie in the grid. Real code rounds, so every place is judged with a slack.
import type { Point } from "../../law.ts";
import { crossingOf, type Field, isCutCell } from "../field.ts";

/** How far a point may be from where it belongs, in cells, along each axis. */
export const SLACK = 2 ** -9;

/** Whether two coordinates agree to within the slack. */
export function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= SLACK;
}

/** The greatest difference between two points along one axis. */
export function gap(a: Point, b: Point): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** Whether both points lie on one of the volume's six outer faces. */
export function onOneOuterFace({ size }: Field, a: Point, b: Point): boolean {
  return size.some((n, k) =>
    isNear(a[k], 0) && isNear(b[k], 0) || isNear(a[k], n - 1) && isNear(b[k], n - 1)
  );
}

/** For each axis, 1 if an element of the grid extends along it, and 0 if it is flat. */
export type Extent = readonly [number, number, number];

/** The extents of the edges along each axis. */
export const EDGE_EXTENTS: readonly Extent[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/** The extents of the faces across each axis. */
export const FACE_EXTENTS: readonly Extent[] = [[0, 1, 1], [1, 0, 1], [1, 1, 0]];

/** The edges, faces or cells of the given extent that hold all three points. */
export function elementsHolding(field: Field, extent: Extent, a: Point, b = a, c = a): number[] {
  const first = (k: number) =>
    Math.max(Math.ceil(Math.max(a[k], b[k], c[k]) - extent[k] - SLACK), 0);
  const last = (k: number) =>
    Math.min(Math.floor(Math.min(a[k], b[k], c[k]) + SLACK), field.size[k] - 1 - extent[k]);
  const elements: number[] = [];
  for (let z = first(2), lastZ = last(2); z <= lastZ; z++) {
    for (let y = first(1), lastY = last(1); y <= lastY; y++) {
      for (let x = first(0), lastX = last(0); x <= lastX; x++) {
        elements.push(x + y * field.strides[1] + z * field.strides[2]);
      }
    }
  }
  return elements;
}

/** The cut cells that hold a triangle: several only if it lies in a face. */
export function cutCellsHolding(field: Field, a: Point, b: Point, c: Point): number[] {
  return elementsHolding(field, [1, 1, 1], a, b, c).filter((cell) => isCutCell(field, cell));
}

/** The cut edges whose crossing is at a point, each as 3 × its lowest sample + its axis. */
export function crossingsAt(field: Field, point: Point): number[] {
  const edges: number[] = [];
  for (let axis = 0; axis < 3; axis++) {
    const stride = field.strides[axis];
    for (const sample of elementsHolding(field, EDGE_EXTENTS[axis], point)) {
      if (field.higher[sample] === field.higher[sample + stride]) continue;
      const start = Math.floor(sample / stride) % field.size[axis];
      const crossing = start + crossingOf(field, sample, axis);
      if (Number.isNaN(crossing) || isNear(point[axis], crossing)) edges.push(3 * sample + axis);
    }
  }
  return edges;
}

/** A point as messages write it. */
export function spellPoint(point: Point): string {
  return `(${point.map((x) => Number(x.toPrecision(7))).join(", ")})`;
}
