// Passes of blends over a flat control net, in place. The net is `lines` runs of degree + 1 control
// points, each of `stride` numbers: one run of whole rows along u, or one run a row along v.
import { blend, grown, share } from "./blend.ts";

/**
 * Restricts a Bézier net on [start, end] to [lo, hi], in at most 2 · degree steps. Returns the
 * factor by which majorants grow, which is 1 unless [lo, hi] reaches past an end.
 */
export function restrict(
  net: Float64Array,
  lines: number,
  stride: number,
  degree: number,
  start: number,
  end: number,
  lo: number,
  hi: number,
): number {
  // The first cut keeps the longer part, so that the second never divides by a sliver.
  const lowFirst = end - lo > hi - start;
  const isPast = lo < start || hi > end;
  let growth = 1;
  for (let pass = 0; pass < 2; pass++) {
    const cutsLow = lowFirst === (pass === 0), x = cutsLow ? lo : hi;
    if (x === (cutsLow ? start : end)) continue;
    const alpha = share(end, start, x), beta = share(start, end, x);
    if (isPast) growth = grownBy(degree, growth, alpha, beta);
    if (cutsLow) {
      reduce(net, lines, stride, degree, degree, alpha, beta);
      start = x;
    } else {
      reduceBackwards(net, lines, stride, degree, alpha, beta);
      end = x;
    }
  }
  return growth;
}

/** The majorant after so many levels of one blend. */
export function grownBy(levels: number, majorant: number, alpha: number, beta: number): number {
  for (let level = 0; level < levels; level++) majorant = grown(majorant, alpha, beta);
  return majorant;
}

/** Runs levels of de Casteljau's triangle. After all of them, the net is the part past the cut. */
export function reduce(
  net: Float64Array,
  lines: number,
  stride: number,
  degree: number,
  levels: number,
  alpha: number,
  beta: number,
): void {
  for (let line = 0; line < lines; line++) {
    const first = line * (degree + 1) * stride;
    for (let level = 0, last = first + degree * stride; level < levels; level++, last -= stride) {
      for (let k = first; k < last; k++) net[k] = blend(alpha, net[k], beta, net[k + stride]);
    }
  }
}

/** The same triangle from the other end, which leaves the part before the cut. */
function reduceBackwards(
  net: Float64Array,
  lines: number,
  stride: number,
  degree: number,
  alpha: number,
  beta: number,
): void {
  for (let line = 1; line <= lines; line++) {
    const last = line * (degree + 1) * stride - 1;
    for (let first = last - degree * stride; first < last; first += stride) {
      for (let k = last; k > first; k--) net[k] = blend(alpha, net[k - stride], beta, net[k]);
    }
  }
}

/**
 * Turns the de Boor points of one span into its Bézier points, by inserting each of its ends until
 * it is full. The 2 · degree knots that shape the span begin at `knots[at]`. Returns the steps taken.
 */
export function refine(
  net: Float64Array,
  lines: number,
  stride: number,
  degree: number,
  knots: Float64Array,
  at: number,
): number {
  const start = knots[at + degree - 1], end = knots[at + degree];
  let steps = 0;
  for (let level = 1; level < degree && knots[at + level - 1] < start; level++, steps++) {
    for (let i = 0; knots[at + i + level - 1] < start; i++) {
      const from = knots[at + i + level - 1], to = knots[at + i + degree];
      insert(net, lines, stride, degree, i, i, share(to, from, start), share(from, to, start));
    }
  }
  for (let level = 1; level < degree && knots[at + 2 * degree - level] > end; level++, steps++) {
    for (let i = degree; knots[at + degree + i - level] > end; i--) {
      const to = knots[at + degree + i - level];
      insert(net, lines, stride, degree, i - 1, i, share(to, start, end), share(start, to, end));
    }
  }
  return steps;
}

/** Blends points `left` and `left + 1` of every line into point `target`. */
function insert(
  net: Float64Array,
  lines: number,
  stride: number,
  degree: number,
  left: number,
  target: number,
  alpha: number,
  beta: number,
): void {
  const shift = (target - left) * stride;
  for (let line = 0; line < lines; line++) {
    const first = (line * (degree + 1) + left) * stride;
    for (let k = first; k < first + stride; k++) {
      net[k + shift] = blend(alpha, net[k], beta, net[k + stride]);
    }
  }
}
