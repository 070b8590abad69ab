// The normal of a vertex on an edge: the field's gradient at both ends, interpolated.
import { BATCH_BYTES, CROSSINGS, HIGH_ENDS, LOW_ENDS, STARTS } from "./batch";
import { bothLanes, isFiniteLane } from "./crossing";
import { storeNormals } from "./place";
import { lowerSamples, upperSamples } from "./planes";
import { gather } from "./samples";
import { firstSample, iso, lastSample, sampleBytes, side, width } from "./settings";

/** The samples of the planes under the lower one and over the upper one. */
let underSamples: usize;
let overSamples: usize;

export function setNeighbours(under: usize, over: usize): void {
  underSamples = under;
  overSamples = over;
}

/** The neighbours of each end along one direction. */
const BEFORE_LOW = memory.data(BATCH_BYTES, 16);
const AFTER_LOW = memory.data(BATCH_BYTES, 16);
const BEFORE_HIGH = memory.data(BATCH_BYTES, 16);
const AFTER_HIGH = memory.data(BATCH_BYTES, 16);
/** Outward directions in the grid: a batch of x, one of y and one of z. */
const OUTWARD = memory.data(3 * BATCH_BYTES, 16);

/** Writes the normals of the current batch, whose upper ends lie `step` bytes along the plane. */
export function edgeNormals(axis: i32, points: usize, count: i32, step: i32, out: usize): void {
  const low = axis == 2 ? lowerSamples : upperSamples, high = upperSamples + step;
  for (let direction = 0; direction < 3; direction++) {
    const inPlane = direction < 2, along = direction == axis;
    const stride = sampleBytes * (direction == 0 ? 1 : width);
    gather(points, count, inPlane ? low - stride : along ? underSamples : lowerSamples, BEFORE_LOW);
    gather(points, count, inPlane ? high + stride : overSamples + step, AFTER_HIGH);
    if (along) {
      findSlopes(direction, count, HIGH_ENDS, LOW_ENDS, 1);
    } else {
      gather(points, count, inPlane ? low + stride : overSamples, AFTER_LOW);
      gather(points, count, inPlane ? high - stride : lowerSamples + step, BEFORE_HIGH);
      findSlopes(direction, count, AFTER_LOW, BEFORE_HIGH, 0);
    }
  }
  faceOutward(axis, count);
  for (let at: usize = 0, end: usize = 8 * count; at < end; at += 16, out += 24) {
    storeNormals(
      out,
      v128.load(at, OUTWARD),
      v128.load(at, OUTWARD + BATCH_BYTES),
      v128.load(at, OUTWARD + 2 * BATCH_BYTES),
    );
  }
}

/** One part of the gradient. The upper ends lie `shift` further in that direction. */
function findSlopes(
  direction: i32,
  count: i32,
  afterLow: usize,
  beforeHigh: usize,
  shift: f64,
): void {
  const first = firstSample(direction), last = lastSample(direction);
  const lowFirst = f64x2.splat(first), highFirst = f64x2.splat(first - shift);
  const lowLast = f64x2.splat(last), highLast = f64x2.splat(last - shift);
  const starts = STARTS + direction * BATCH_BYTES, out = OUTWARD + direction * BATCH_BYTES;
  const outward = f64x2.splat(side);
  for (let at: usize = 0, end: usize = 8 * count; at < end; at += 16) {
    const start = v128.load(starts + at);
    const low = slope(
      v128.load(at, BEFORE_LOW),
      v128.load(at, LOW_ENDS),
      v128.load(afterLow + at),
      f64x2.gt(start, lowFirst),
      f64x2.lt(start, lowLast),
    );
    const high = slope(
      v128.load(beforeHigh + at),
      v128.load(at, HIGH_ENDS),
      v128.load(at, AFTER_HIGH),
      f64x2.gt(start, highFirst),
      f64x2.lt(start, highLast),
    );
    const between = f64x2.add(low, f64x2.mul(v128.load(at, CROSSINGS), f64x2.sub(high, low)));
    v128.store(out + at, f64x2.mul(outward, between));
  }
}

/** A central difference, or a one-sided one where a neighbour is missing or not finite. */
function slope(before: v128, here: v128, after: v128, hasBefore: v128, hasAfter: v128): v128 {
  const half = f64x2.splat(0.5), central = f64x2.sub(after, before);
  if (bothLanes(v128.and(v128.and(hasBefore, hasAfter), isFiniteLane(central)))) {
    return f64x2.mul(central, half);
  }
  const useBefore = v128.and(hasBefore, isFiniteLane(before));
  const useAfter = v128.and(hasAfter, isFiniteLane(after));
  return f64x2.mul(
    f64x2.sub(v128.bitselect(after, here, useAfter), v128.bitselect(before, here, useBefore)),
    v128.bitselect(half, f64x2.splat(1), v128.and(useBefore, useAfter)),
  );
}

/**
 * Makes each direction lead from the edge's inside end to its outside end. Across a thin sheet the
 * central difference may not, and the edge's own difference stands in. On a cap, or where the
 * gradient is not finite, the direction is the edge itself.
 */
function faceOutward(axis: i32, count: i32): void {
  const first = f64x2.splat(firstSample(axis)), last = f64x2.splat(lastSample(axis));
  const level = f64x2.splat(iso), outward = f64x2.splat(side), zero = f64x2.splat(0);
  const starts = STARTS + axis * BATCH_BYTES, along = OUTWARD + axis * BATCH_BYTES;
  const across1 = OUTWARD + (axis + 1) % 3 * BATCH_BYTES;
  const across2 = OUTWARD + (axis + 2) % 3 * BATCH_BYTES;
  for (let at: usize = 0, end: usize = 8 * count; at < end; at += 16) {
    const low = v128.load(at, LOW_ENDS), start = v128.load(starts + at);
    const lowCap = f64x2.lt(start, first), highCap = f64x2.ge(start, last);
    const lowInside = f64x2.lt(f64x2.mul(outward, f64x2.sub(low, level)), zero);
    const forward = v128.or(highCap, v128.andnot(lowInside, lowCap));
    const edge = v128.bitselect(f64x2.splat(1), f64x2.splat(-1), forward);
    const central = v128.load(along + at), u = v128.load(across1 + at), v = v128.load(across2 + at);
    const own = f64x2.mul(outward, f64x2.sub(v128.load(at, HIGH_ENDS), low));
    const w = v128.bitselect(central, own, f64x2.gt(f64x2.mul(central, edge), zero));
    const finite = isFiniteLane(f64x2.add(f64x2.add(u, v), w));
    const usable = v128.andnot(finite, v128.or(lowCap, highCap));
    v128.store(along + at, v128.bitselect(w, edge, usable));
    v128.store(across1 + at, v128.and(u, usable));
    v128.store(across2 + at, v128.and(v, usable));
  }
}
