// The sweep's working memory. It holds two planes, lower and upper, and the layer between them.
// A point of a plane has the number x + y * width.
import { height, width, workspace } from "./settings";

/** Vector loops run past the end of an array by less than this. */
const OVERRUN: u64 = 256;

/** One bit a point: it is inside. */
export let lowerSigns: usize;
export let upperSigns: usize;
/** One bit a point: the square that starts there has corners on both sides. */
export let lowerMixed: usize;
export let upperMixed: usize;
/** One bit a point: its cell is cut. */
export let cutBits: usize;
/** One bit for each byte of `cutBits`: it is not zero. */
export let cutSummary: usize;
/** One byte a point: what it owns, as far as the grid reaches. */
export let ownership: usize;

/** For each point, the number of the vertex on an edge that it owns, if that edge is cut. */
export let lowerIdsX: usize;
export let lowerIdsY: usize;
export let upperIdsX: usize;
export let upperIdsY: usize;
export let idsZ: usize;

/** Lists of points whose cell, or whose edge along an axis, is cut. */
export let cutCells: usize;
export let cutsX: usize;
export let cutsY: usize;
export let cutsZ: usize;
/** The table row of each of `cutCells`, as 16 bits. */
export let cellRows: usize;
/** A list of places in `cutCells`: those with a question, and then those with inner vertices. */
export let specialCells: usize;

/** Where the samples of the two planes are, and the grid coordinate of the upper one. */
export let lowerSamples: usize;
export let upperSamples: usize;
export let upperZ: f64;

let end: u64;

/** Places the arrays from `workspace` on, and returns the address that they end at. */
export function layOut(): f64 {
  const points = u64(width) * height;
  const bits = (points + width) / 8;
  end = workspace;
  lowerSigns = take(bits);
  upperSigns = take(bits);
  lowerMixed = take(bits);
  upperMixed = take(bits);
  cutBits = take(bits);
  cutSummary = take(bits / 8);
  ownership = take(points);
  const ids = 4 * (points + width);
  lowerIdsX = take(ids);
  lowerIdsY = take(ids);
  upperIdsX = take(ids);
  upperIdsY = take(ids);
  idsZ = take(ids);
  cutCells = take(4 * points);
  cutsX = take(4 * points);
  cutsY = take(4 * points);
  cutsZ = take(4 * points);
  cellRows = take(2 * points);
  specialCells = take(4 * points);
  return f64(end);
}

function take(bytes: u64): usize {
  const start = usize(end);
  end += bytes + OVERRUN + 63 & ~63;
  return start;
}

/** The upper plane becomes the lower one. */
export function advance(lower: usize, upper: usize, z: f64): void {
  lowerSamples = lower;
  upperSamples = upper;
  upperZ = z;
  const signs = lowerSigns, mixed = lowerMixed, idsX = lowerIdsX, idsY = lowerIdsY;
  lowerSigns = upperSigns;
  lowerMixed = upperMixed;
  lowerIdsX = upperIdsX;
  lowerIdsY = upperIdsY;
  upperSigns = signs;
  upperMixed = mixed;
  upperIdsX = idsX;
  upperIdsY = idsY;
}
