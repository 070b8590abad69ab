// A curve, a surface and their roots. Plain floating point is enough for a picture.
import type { Curve, Surface } from "../../spec/intersection/types.ts";
import type { Point } from "../../spec/law.ts";
import type { Exhibit } from "../exhibit.ts";
import { boundsOf, isFinitePoint, pointBy, type Scene, type Shape } from "./scene.ts";

export type Intersection = Extract<Exhibit, { kind: "intersection" }>;

const STEPS = { curve: 160, surface: 20 };

export const ROOT_SIGNS = { found: "✓", missed: "!", invented: "×" };

/** Nothing if the input cannot be drawn: it may be malformed on purpose, or left out for size. */
export function intersectionScene({ curve, surface, roots }: Intersection): Scene | undefined {
  const shapes = [
    ...ifWellFormed(() => surfaceShapes(surface as Surface)),
    ...ifWellFormed(() => curveShapes(curve as Curve)),
  ];
  if (shapes.length === 0) return;
  for (const { verdict, point, t, u, v } of roots) {
    const title = `${verdict}: t = ${t}, u = ${u}, v = ${v}`, label = ROOT_SIGNS[verdict];
    shapes.push({
      kind: "dot",
      look: `root ${verdict}`,
      points: [point],
      radius: 4.5,
      label,
      title,
      onTop: true,
    });
  }
  return { shapes, bounds: boundsOf(shapes.flatMap(({ points }) => points)) };
}

function ifWellFormed(make: () => Shape[]): Shape[] {
  try {
    return make().filter(({ points }) => points.every(isFinitePoint));
  } catch {
    return [];
  }
}

function curveShapes({ degree, knots, points, weights }: Curve): Shape[] {
  const net = points.map((point, i) => weighted(point, weights?.[i]));
  const path = along(knots, STEPS.curve).map((t) => projected(deBoor(degree, knots, net, t)));
  return path.slice(1).map((to, i) => ({ kind: "line", look: "curve", points: [path[i], to] }));
}

function surfaceShapes({ degreeU, degreeV, knotsU, knotsV, points, weights }: Surface): Shape[] {
  const net = points.map((row, i) => row.map((point, j) => weighted(point, weights?.[i][j])));
  const grid = along(knotsV, STEPS.surface).map((v) => {
    const column = net.map((row) => deBoor(degreeV, knotsV, row, v));
    return along(knotsU, STEPS.surface).map((u) => projected(deBoor(degreeU, knotsU, column, u)));
  });
  return grid.slice(1).flatMap((row, j) =>
    row.slice(1).map((_, i): Shape => ({
      kind: "face",
      look: "patch",
      points: [grid[j][i], grid[j][i + 1], row[i + 1], row[i]],
    }))
  );
}

function along(knots: readonly number[], steps: number): number[] {
  return Array.from(
    { length: steps + 1 },
    (_, i) => knots[0] + (knots.at(-1)! - knots[0]) * i / steps,
  );
}

const weighted = (
  point: readonly number[],
  weight = 1,
) => [...point.map((x) => x * weight), weight];
const projected = (point: number[]): Point => pointBy((axis) => point[axis] / point[3]);

function deBoor(degree: number, knots: readonly number[], net: number[][], t: number): number[] {
  const span = Math.min(Math.max(knots.findLastIndex((knot) => knot <= t), degree), net.length - 1);
  let active = net.slice(span - degree, span + 1);
  while (active.length > 1) {
    active = active.slice(1).map((next, i) => {
      const from = knots[span - active.length + 2 + i],
        share = (t - from) / (knots[span + 1 + i] - from);
      return next.map((x, axis) => (1 - share) * active[i][axis] + share * x);
    });
  }
  return active[0];
}
