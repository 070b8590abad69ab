// Exact tests on triangles. Each is built only on the signs of robust-predicates' determinants.
import { orient2d, orient3d } from "robust-predicates";
import type { Point } from "../../law.ts";

/** A triangle's three corners. */
export type Corners = readonly [Point, Point, Point];

function sideOfPlane(a: Point, b: Point, c: Point, d: Point): number {
  return Math.sign(
    orient3d(a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2], d[0], d[1], d[2]),
  );
}

/** Which way three points turn when seen along an axis. */
function turn(a: Point, b: Point, c: Point, axis: number): number {
  const u = (axis + 1) % 3, v = (axis + 2) % 3;
  return Math.sign(orient2d(a[u], a[v], b[u], b[v], c[u], c[v]));
}

/** An axis along which the triangle is seen to have area, or −1 if it has none. */
function viewingAxis(a: Point, b: Point, c: Point): number {
  return turn(a, b, c, 0) ? 0 : turn(a, b, c, 1) ? 1 : turn(a, b, c, 2) ? 2 : -1;
}

/** Whether the three corners lie on one line. */
export function hasNoArea([a, b, c]: Corners): boolean {
  return viewingAxis(a, b, c) < 0;
}

/** Whether a closed segment meets a closed triangle that has area. */
function segmentMeets(p: Point, q: Point, [a, b, c]: Corners): boolean {
  const sideP = sideOfPlane(a, b, c, p), sideQ = sideOfPlane(a, b, c, q);
  if (sideP !== sideQ) {
    const ab = sideOfPlane(p, q, a, b), bc = sideOfPlane(p, q, b, c), ca = sideOfPlane(p, q, c, a);
    return Math.min(ab, bc, ca) >= 0 || Math.max(ab, bc, ca) <= 0;
  }
  if (sideP !== 0) return false;
  // In one plane, they are apart only if the line of a side, or of the segment, divides them.
  const axis = viewingAxis(a, b, c), outward = -turn(a, b, c, axis);
  const beyond = (from: Point, to: Point) =>
    turn(from, to, p, axis) === outward && turn(from, to, q, axis) === outward;
  if (beyond(a, b) || beyond(b, c) || beyond(c, a)) return false;
  return Math.abs(turn(p, q, a, axis) + turn(p, q, b, axis) + turn(p, q, c, axis)) < 3;
}

/**
 * Whether two triangles that have area meet anywhere but in what they share. Their first `shared`
 * corners are the same, in the same order.
 */
export function meetBeyondShared(first: Corners, second: Corners, shared: number): boolean {
  const [a, b, c] = first, [p, q, r] = second;
  if (shared === 3) return false;
  if (shared === 2) {
    if (sideOfPlane(a, b, c, r) !== 0) return false;
    const axis = viewingAxis(a, b, c);
    return turn(a, b, c, axis) === turn(a, b, r, axis);
  }
  // What two triangles have in common is convex, so a ray through it from a shared corner leaves
  // it on the far side of one of them.
  if (segmentMeets(b, c, second) || segmentMeets(q, r, first)) return true;
  return shared === 0 && (segmentMeets(a, b, second) || segmentMeets(a, c, second) ||
    segmentMeets(p, q, first) || segmentMeets(p, r, first));
}
