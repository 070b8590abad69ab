// The vertices on cut edges.
import { BATCH, BATCH_BYTES, CROSSINGS, HIGH_ENDS, LOW_ENDS, STARTS } from "./batch";
import { crossings } from "./crossing";
import { edgeNormals } from "./edge-normals";
import { storePositions } from "./place";
import { lowerSamples, upperSamples, upperZ } from "./planes";
import { gather } from "./samples";
import {
  clearance,
  firstSample,
  iso,
  lastSample,
  originX,
  originY,
  sampleBytes,
  widePositions,
  width,
} from "./settings";

/** Writes the vertices of a list of edges along one axis, and their normals unless that is 0. */
export function edgeVertices(
  axis: i32,
  points: usize,
  count: i32,
  positions: usize,
  normals: usize,
): void {
  const step = sampleBytes * (axis == 0 ? 1 : axis == 1 ? width : 0);
  for (let first = 0; first < count; first += BATCH) {
    const batch = points + 4 * first, size = min(BATCH, count - first);
    gather(batch, size, axis == 2 ? lowerSamples : upperSamples, LOW_ENDS);
    gather(batch, size, upperSamples + step, HIGH_ENDS);
    findStarts(batch, size, axis == 2 ? upperZ - 1 : upperZ);
    findCrossings(axis, size);
    placeBatch(axis, size, positions + first * (widePositions ? 24 : 12));
    if (normals) edgeNormals(axis, batch, size, step, normals + 12 * first);
  }
}

function findStarts(points: usize, count: i32, z: f64): void {
  const row = f64x2.splat(width), perRow = f64x2.splat(1.0 / width), half = f64x2.splat(0.5);
  const x0 = f64x2.splat(originX), y0 = f64x2.splat(originY), zs = f64x2.splat(z);
  for (let at: usize = 0, end: usize = 8 * count; at < end; at += 16, points += 8) {
    const point = f64x2.convert_low_i32x4_s(v128.load64_zero(points));
    // The half keeps the quotient much further from a whole number than rounding can move it.
    const y = f64x2.floor(f64x2.mul(f64x2.add(point, half), perRow));
    v128.store(at, f64x2.add(x0, f64x2.sub(point, f64x2.mul(y, row))), STARTS);
    v128.store(at, f64x2.add(y0, y), STARTS + BATCH_BYTES);
    v128.store(at, zs, STARTS + 2 * BATCH_BYTES);
  }
}

function findCrossings(axis: i32, count: i32): void {
  const level = f64x2.splat(iso), near = f64x2.splat(clearance), far = f64x2.splat(1 - clearance);
  const first = f64x2.splat(firstSample(axis)), last = f64x2.splat(lastSample(axis));
  const starts = STARTS + axis * BATCH_BYTES;
  for (let at: usize = 0, end: usize = 8 * count; at < end; at += 16) {
    const t = crossings(v128.load(at, LOW_ENDS), v128.load(at, HIGH_ENDS), level, near);
    // An edge to a cap is cut next to its one real sample.
    const start = v128.load(starts + at);
    const capped = v128.bitselect(near, t, f64x2.ge(start, last));
    v128.store(at, v128.bitselect(far, capped, f64x2.lt(start, first)), CROSSINGS);
  }
}

function placeBatch(axis: i32, count: i32, out: usize): void {
  const alongX = i64x2.splat(-i64(axis == 0)), alongY = i64x2.splat(-i64(axis == 1));
  const alongZ = i64x2.splat(-i64(axis == 2));
  const wide = widePositions, pairBytes = wide ? 48 : 24;
  for (let at: usize = 0, end: usize = 8 * count; at < end; at += 16, out += pairBytes) {
    const t = v128.load(at, CROSSINGS);
    storePositions(
      out,
      wide,
      f64x2.add(v128.load(at, STARTS), v128.and(t, alongX)),
      f64x2.add(v128.load(at, STARTS + BATCH_BYTES), v128.and(t, alongY)),
      f64x2.add(v128.load(at, STARTS + 2 * BATCH_BYTES), v128.and(t, alongZ)),
    );
  }
}
