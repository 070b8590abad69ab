// Turns each cut cell's codes into vertex numbers, sixteen at a time.
import { CODES, INNER_COUNT, TRIANGLE_COUNT } from "../layout";
import { rowAt } from "./decide";
import { cellRows, cutCells, idsZ, lowerIdsX, lowerIdsY, upperIdsX, upperIdsY } from "./planes";
import { width } from "./settings";
import { cellCount } from "./survey";

const FIRST_INNER_CODE = 12;

/** Edge vertices are numbered as stored plus `shift`, and inner ones from `inner` on. */
export function writeTriangles(out: usize, shift: i32, inner: i32): void {
  const lowerX = lowerIdsX, lowerY = lowerIdsY, upperX = upperIdsX, upperY = upperIdsY, z = idsZ;
  const cells = cutCells, rows = cellRows, count = cellCount, firstRow = rowAt(0);
  const rowBytes = 4 * width, shifts = i32x4.splat(shift);
  for (let i = 0; i < count; i++) {
    const near = 4 * load<i32>(cells + 4 * i), far = near + rowBytes;
    const row = rowAt(load<u16>(rows + 2 * i), firstRow);

    let xs = v128.load32_lane(lowerX + far, v128.load32_zero(lowerX + near), 1);
    xs = v128.load32_lane(upperX + far, v128.load32_lane(upperX + near, xs, 2), 3);
    const ys = v128.load64_lane(upperY + near, v128.load64_zero(lowerY + near), 1);
    const zs = v128.load64_lane(z + far, v128.load64_zero(z + near), 1);

    // Byte k of all twelve numbers goes into one vector, which the codes can index directly.
    const xBytes = byBytes(i32x4.add(xs, shifts)), yBytes = byBytes(i32x4.add(ys, shifts));
    const zBytes = byBytes(i32x4.add(zs, shifts));
    const xyLow = v128.shuffle<i32>(xBytes, yBytes, 0, 4, 1, 5);
    const xyHigh = v128.shuffle<i32>(xBytes, yBytes, 2, 6, 3, 7);
    const zLow = v128.shuffle<i32>(zBytes, zBytes, 0, 0, 1, 1);
    const zHigh = v128.shuffle<i32>(zBytes, zBytes, 2, 2, 3, 3);
    const byte0 = v128.shuffle<i64>(xyLow, zLow, 0, 2),
      byte1 = v128.shuffle<i64>(xyLow, zLow, 1, 3);
    const byte2 = v128.shuffle<i64>(xyHigh, zHigh, 0, 2);
    const byte3 = v128.shuffle<i64>(xyHigh, zHigh, 1, 3);

    const length = 3 * i32(load<u8>(row, TRIANGLE_COUNT));
    let done = 0;
    do {
      const codes = v128.load(row + done, CODES);
      storeNumbers(
        out + 4 * done,
        i8x16.swizzle(byte0, codes),
        i8x16.swizzle(byte1, codes),
        i8x16.swizzle(byte2, codes),
        i8x16.swizzle(byte3, codes),
      );
      done += 16;
    } while (done < length);

    if (load<u8>(row, INNER_COUNT)) {
      for (let k = 0; k < length; k++) {
        const own = i32(load<u8>(row + k, CODES)) - FIRST_INNER_CODE;
        store<i32>(out + 4 * k, select(inner + own, load<i32>(out + 4 * k), own >= 0));
      }
      inner += load<u8>(row, INNER_COUNT);
    }
    out += 4 * length;
  }
}

function byBytes(four: v128): v128 {
  return i8x16.swizzle(four, i8x16(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
}

function storeNumbers(out: usize, byte0: v128, byte1: v128, byte2: v128, byte3: v128): void {
  storeEight(out, zipFirst(byte0, byte1), zipFirst(byte2, byte3));
  storeEight(out + 32, zipLast(byte0, byte1), zipLast(byte2, byte3));
}

function storeEight(out: usize, low: v128, high: v128): void {
  v128.store(out, v128.shuffle<i16>(low, high, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(out, v128.shuffle<i16>(low, high, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

function zipFirst(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipLast(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
