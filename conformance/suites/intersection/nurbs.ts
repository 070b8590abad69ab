// NURBS in plain floating point, to make and shrink problems. No verdict rests on it.
import type { Curve, Surface } from "../../../spec/intersection/types.ts";

export type Vector = readonly number[];

/** A curve and a surface. */
export interface Pair {
  curve: Curve;
  surface: Surface;
}

/** A B-spline whose control values are vectors of any one length. */
export interface Spline<Value = Vector> {
  degree: number;
  knots: readonly number[];
  values: readonly Value[];
}

export function tabulate<T>(length: number, item: (i: number) => T): T[] {
  return Array.from({ length }, (_, i) => item(i));
}

/** a + k·b. */
export const offset = (a: Vector, k: number, b: Vector): Vector => a.map((x, i) => x + k * b[i]);

/** The clamped knot vector with these breaks, inner ones repeated as often as they are listed. */
export function clamped(degree: number, breaks: readonly number[] = [0, 1]): number[] {
  return [...Array(degree).fill(breaks[0]), ...breaks, ...Array(degree).fill(breaks.at(-1))];
}

/** The index of the knot that starts x's span. */
export function spanOf({ degree, knots }: Omit<Spline, "values">, x: number): number {
  let span = degree;
  while (span < knots.length - degree - 2 && knots[span + 1] <= x) span++;
  return span;
}

/** De Boor's algorithm, with one argument a level. `mix` goes from a at `lo` to b at `hi`. */
export function blossom<Value>(
  { degree, knots, values }: Spline<Value>,
  span: number,
  at: readonly number[],
  mix: (a: Value, b: Value, x: number, lo: number, hi: number) => Value,
): Value {
  return at.reduce(
    (row, x, level) =>
      row.slice(1).map((b, j) =>
        mix(row[j], b, x, knots[span - degree + 1 + level + j], knots[span + 1 + j])
      ),
    values.slice(span - degree, span + 1),
  )[0];
}

function mix(a: Vector, b: Vector, x: number, lo: number, hi: number): Vector {
  const share = (x - lo) / (hi - lo);
  return a.map((from, i) => (1 - share) * from + share * b[i]);
}

/** The part of a spline between two parameters, clamped there. */
export function restrict(spline: Spline, lo: number, hi: number): Spline {
  const { degree } = spline;
  const knots = clamped(degree, [lo, ...spline.knots.filter((x) => lo < x && x < hi), hi]);
  const values = tabulate(
    knots.length - degree - 1,
    (i) => blossom(spline, spanOf(spline, knots[i]), knots.slice(i + 1, i + 1 + degree), mix),
  );
  return { degree, knots, values };
}

const lift = (point: Vector, weight = 1): Vector => [...point.map((x) => x * weight), weight];
const project = ([x, y, z, w]: Vector): Vector => [x / w, y / w, z / w];

/** A curve in homogeneous coordinates. */
export function splineOf({ degree, knots, points, weights }: Curve): Spline {
  return { degree, knots, values: points.map((point, i) => lift(point, weights?.[i])) };
}

/** A surface as a spline along u, each of whose values is a whole homogeneous row. */
export function rowsOf({ degreeU, knotsU, points, weights }: Surface): Spline {
  const values = points.map((row, i) => row.flatMap((point, j) => lift(point, weights?.[i][j])));
  return { degree: degreeU, knots: knotsU, values };
}

const fours = (row: Vector) => tabulate(row.length / 4, (j) => row.slice(4 * j, 4 * j + 4));

/** The curve that a homogeneous spline describes, weighted if `like` is. */
export function curveOf({ degree, knots, values }: Spline, like: Curve): Curve {
  const weights = like.weights && { weights: values.map((value) => value[3]) };
  return { degree, knots, points: values.map(project), ...weights };
}

/** `like`, with other rows. */
export function withRows({ degree, knots, values }: Spline, like: Surface): Surface {
  const rows = values.map(fours);
  const weights = like.weights && { weights: rows.map((row) => row.map((value) => value[3])) };
  const points = rows.map((row) => row.map(project));
  return { ...like, degreeU: degree, knotsU: knots, points, ...weights };
}

/** The same surface with u and v exchanged. */
export function transposed(
  { degreeU, degreeV, knotsU, knotsV, points, weights }: Surface,
): Surface {
  const flip = <T>(grid: readonly (readonly T[])[]) =>
    grid[0].map((_, j) => grid.map((row) => row[j]));
  return {
    degreeU: degreeV,
    degreeV: degreeU,
    knotsU: knotsV,
    knotsV: knotsU,
    points: flip(points),
    ...weights && { weights: flip(weights) },
  };
}

function valueAt(spline: Spline, x: number): Vector {
  return blossom(spline, spanOf(spline, x), Array(spline.degree).fill(x), mix);
}

export function curveAt(curve: Curve, t: number): Vector {
  return project(valueAt(splineOf(curve), t));
}

export function surfaceAt(surface: Surface, u: number, v: number): Vector {
  const values = fours(valueAt(rowsOf(surface), u));
  return project(valueAt({ degree: surface.degreeV, knots: surface.knotsV, values }, v));
}

/** A problem with each control point moved. */
export function mapPoints<P extends Pair>(pair: P, move: (point: Vector) => Vector): P {
  const { curve, surface } = pair;
  return {
    ...pair,
    curve: { ...curve, points: curve.points.map(move) },
    surface: { ...surface, points: surface.points.map((row) => row.map(move)) },
  };
}

/** A problem with other knots. `axis` is 0, 1 or 2 for t, u or v. */
export function mapKnots<P extends Pair>(pair: P, move: (knot: number, axis: number) => number): P {
  const { curve, surface } = pair;
  const [knots, knotsU, knotsV] = [curve.knots, surface.knotsU, surface.knotsV]
    .map((knots, axis) => knots.map((knot) => move(knot, axis)));
  return { ...pair, curve: { ...curve, knots }, surface: { ...surface, knotsU, knotsV } };
}

/** A clamped problem with each parameter running from 0 to 1. */
export function onUnitRanges<P extends Pair>(pair: P): P {
  const all = [pair.curve.knots, pair.surface.knotsU, pair.surface.knotsV];
  return mapKnots(pair, (knot, k) => (knot - all[k][0]) / (all[k].at(-1)! - all[k][0]));
}

/** A problem with every weight made 1. */
export function unweighted<P extends Pair>(pair: P): P {
  const { curve: { weights: _, ...curve }, surface: { weights: __, ...surface } } = pair;
  return { ...pair, curve, surface };
}

export function scaledBy<P extends Pair>(pair: P, factor: number): P {
  return mapPoints(pair, (point) => point.map((x) => x * factor));
}
