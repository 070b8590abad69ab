// Interval arithmetic for the textbook certifier.
import type { Interval } from "../../../spec/intersection/types.ts";

type Operation = (a: Interval, b: Interval) => Interval;

export interface Arithmetic {
  plus: Operation;
  minus: Operation;
  times: Operation;
  /** For a divisor that is positive throughout. */
  over: Operation;
  dot(a: Interval[], b: Interval[]): Interval;
  cross(a: Interval[], b: Interval[]): Interval[];
}

export const exact = (x: number): Interval => [x, x];
export const middle = ([lo, hi]: Interval): number => (lo + hi) / 2;

export function hullOf(intervals: Interval[]): Interval {
  return intervals.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
}

/** Intervals whose ends each move out by `slack` after every operation. */
function arithmeticWith(slack: (end: number) => number): Arithmetic {
  const outward = (lo: number, hi: number): Interval => [lo - slack(lo), hi + slack(hi)];
  const around = (a: number, b: number, c: number, d: number) =>
    outward(Math.min(a, b, c, d), Math.max(a, b, c, d));
  const plus: Operation = (a, b) => outward(a[0] + b[0], a[1] + b[1]);
  const minus: Operation = (a, b) => outward(a[0] - b[1], a[1] - b[0]);
  const times: Operation = (a, b) => around(a[0] * b[0], a[0] * b[1], a[1] * b[0], a[1] * b[1]);
  return {
    plus,
    minus,
    times,
    over: (a, b) => around(a[0] / b[0], a[0] / b[1], a[1] / b[0], a[1] / b[1]),
    dot: (a, b) => a.map((x, k) => times(x, b[k])).reduce(plus),
    cross: (a, b) =>
      [[1, 2], [2, 0], [0, 1]].map(([i, j]) => minus(times(a[i], b[j]), times(a[j], b[i]))),
  };
}

/** Far above any error of underflow, yet large enough that its square is not subnormal, and slow. */
const UNDERFLOW = 2 ** -400;

/** A result is off by at most half a step between doubles, and 2^-52 of it is at least one step. */
export const OUTWARD: Arithmetic = arithmeticWith((end) => Math.abs(end) * 2 ** -52 + UNDERFLOW);

/** Each end is left as it was rounded, to the nearest double. */
export const NEAREST: Arithmetic = arithmeticWith(() => 0);
