// Settles all of a layer that needs no coordinate: its cut edges, each cell's row, and the counts.
import {
  INNER_COUNT,
  OWN_CUTS,
  OWNS_CELL,
  OWNS_X,
  OWNS_Y,
  OWNS_Z,
  QUESTIONS,
  TRIANGLE_COUNT,
} from "../layout";
import { listCutCells } from "./cut-cells";
import { decideRow, rowAt } from "./decide";
import {
  advance,
  cellRows,
  cutCells,
  cutsX,
  cutsY,
  cutsZ,
  lowerSigns,
  ownership,
  specialCells,
  upperSigns,
} from "./planes";
import { haloHighX, haloHighY, haloLowX, haloLowY, height, width } from "./settings";
import { findSigns } from "./signs";

export let cellCount: i32;
export let countX: i32;
export let countY: i32;
export let countZ: i32;
export let specialCount: i32;
export let innerCount: i32;
let triangleCount: i32;

/** Marks what each point owns. Far borders lack some edges, and a halo owns nothing. */
export function markOwnership(): void {
  memory.fill(ownership, 0, width * height);
  const lastX = width - 1 - haloHighX, lastY = height - 1 - haloHighY;
  for (let y = haloLowY; y <= lastY; y++) {
    const row = ownership + y * width;
    const owned = y < lastY ? OWNS_X | OWNS_Y | OWNS_Z | OWNS_CELL : OWNS_X | OWNS_Z;
    memory.fill(row + haloLowX, u8(owned), lastX - haloLowX);
    store<u8>(row + lastX, owned & (OWNS_Y | OWNS_Z));
  }
}

/** Moves up to the plane at `z`, and returns how many vertices it and the layer below it add. */
export function survey(lower: usize, upper: usize, z: f64, hasLayer: bool): i32 {
  advance(lower, upper, z);
  findSigns();
  cellCount = listCutCells();
  readCases(hasLayer ? -1 : OWNS_X | OWNS_Y);
  answerQuestions();
  return innerCount + countX + countY + countZ;
}

export function surveyedTriangles(): i32 {
  return triangleCount;
}

export function surveyedInPlane(): i32 {
  return countX + countY;
}

/** Each list is written whether or not it grows, so that the loop has no branch to mispredict. */
function readCases(allowed: i32): void {
  const lower = lowerSigns, upper = upperSigns, row = width, owners = ownership;
  const cells = cutCells, rows = cellRows, count = cellCount, firstRow = rowAt(0);
  let x = cutsX, y = cutsY, z = cutsZ, special = specialCells, triangles = 0;
  for (let i = 0; i < count; i++) {
    const point = load<i32>(cells + 4 * i);
    const near = twoSigns(lower, upper, point), far = twoSigns(lower, upper, point + row);
    const both = near | far << 2, caseIndex = (both | both >> 12) & 255;
    const owned = i32(load<u8>(owners + point)) & allowed;
    const cuts = i32(load<u8>(rowAt(caseIndex, firstRow), OWN_CUTS)) & owned;
    store<i32>(x, point);
    store<i32>(y, point);
    store<i32>(z, point);
    x += (cuts & OWNS_X) * (4 / OWNS_X);
    y += (cuts & OWNS_Y) * (4 / OWNS_Y);
    z += (cuts & OWNS_Z) * (4 / OWNS_Z);
    const cell = select(caseIndex, 0, owned & OWNS_CELL);
    store<u16>(rows + 2 * i, cell);
    triangles += load<u8>(rowAt(cell, firstRow), TRIANGLE_COUNT);
    store<i32>(special, i);
    special += 4 * i32(load<u8>(rowAt(cell, firstRow), QUESTIONS) != 0);
  }
  countX = endList(cutsX, x);
  countY = endList(cutsY, y);
  countZ = endList(cutsZ, z);
  specialCount = endList(specialCells, special);
  triangleCount = triangles;
}

/** The signs of a point and the next: the lower plane's in bits 0–1, the upper's in bits 16–17. */
function twoSigns(lower: usize, upper: usize, point: i32): i32 {
  const at = point >> 3;
  return (i32(load<u16>(lower + at)) | i32(load<u16>(upper + at)) << 16) >> (point & 7) & 0x30003;
}

/** Pads a list with point 0, for loops that take several at a time, and returns its length. */
function endList(start: usize, end: usize): i32 {
  v128.store(end, i32x4.splat(0));
  return i32(end - start) >> 2;
}

function answerQuestions(): void {
  const list = specialCells;
  let kept = list, inner = 0, triangles = triangleCount;
  for (let at = list, end = list + 4 * specialCount; at < end; at += 4) {
    const i = load<i32>(at), caseIndex = i32(load<u16>(cellRows + 2 * i));
    const row = decideRow(load<i32>(cutCells + 4 * i), caseIndex);
    store<u16>(cellRows + 2 * i, row);
    triangles += i32(load<u8>(rowAt(row), TRIANGLE_COUNT));
    triangles -= i32(load<u8>(rowAt(caseIndex), TRIANGLE_COUNT));
    const added = i32(load<u8>(rowAt(row), INNER_COUNT));
    inner += added;
    store<i32>(kept, i);
    kept += 4 * i32(added != 0);
  }
  specialCount = i32(kept - list) >> 2;
  innerCount = inner;
  triangleCount = triangles;
}
