// Works out a table's corner and edge numbering from its rows alone.
import { CORNERS, edgeBetween, EDGES } from "../../../spec/isosurface/cube.ts";
import { CASES, type Row } from "./rows.ts";

/** A file's numbering, in terms of ours. Rows alone fix it only up to the cube's symmetries. */
export interface Numbering {
  /** Our corner for each bit of the file's cases. */
  corners: number[];
  /** The two bits at the ends of each of the file's edges. */
  ends: [number, number][];
}

const BITS = [...CORNERS.keys()];
const BIT_PAIRS = BITS.flatMap((a) => BITS.slice(a + 1).map((b): [number, number] => [a, b]));

/** The edges that a case cuts, as a mask, all in the file's numbering. */
export function cutMask({ ends }: Pick<Numbering, "ends">, caseIndex: number): number {
  return ends.reduce(
    (mask, [a, b], edge) => mask | ((caseIndex >> a ^ caseIndex >> b) & 1) << edge,
    0,
  );
}

/** The edges that a row uses, as a mask. */
export function usedMask({ codes }: Row): number {
  return codes.reduce(
    (mask, code) => code >= 0 && code < EDGES.length ? mask | 1 << code : mask,
    0,
  );
}

/**
 * An edge is used by the cases in which the bits of its two ends differ. Any other two bits agree
 * with it on only half of the cases, so a vote finds the ends even when many rows are wrong.
 */
export function inferNumbering(rows: Row[]): Numbering | undefined {
  const used = Array.from({ length: CASES }, (_, c) => usedMask(rows[c * rows.length / CASES]));
  const ends = EDGES.map((_, edge) => {
    const votes = BIT_PAIRS.map(([a, b]) =>
      used.filter((mask, c) => (mask >> edge & 1) === ((c >> a ^ c >> b) & 1)).length
    );
    return BIT_PAIRS[votes.indexOf(Math.max(...votes))];
  });
  const corners = cubeOf(ends);
  return corners && { corners, ends };
}

/** Places bit 0 at the origin and its neighbours along x, y and z, if the edges make a cube. */
export function cubeOf(ends: readonly (readonly number[])[]): number[] | undefined {
  const neighbours = (bit: number) =>
    ends.filter((pair) => pair.includes(bit)).map(([a, b]) => a + b - bit);
  const axes = neighbours(0).sort();
  if (axes.length !== 3) return undefined;
  const corners = BITS.map((bit) => {
    if (bit === 0) return 0;
    const beside = axes.reduce(
      (sum, end, axis) => bit === end || neighbours(bit).includes(end) ? sum | 1 << axis : sum,
      0,
    );
    return beside || 7;
  });
  const edges = new Set(ends.map(([a, b]) => edgeBetween(corners[a], corners[b])));
  return edges.size === EDGES.length && !edges.has(-1) ? corners : undefined;
}

/** The numbering under each of the cube's 48 symmetries. */
export function imagesOf({ corners, ends }: Numbering): Numbering[] {
  const orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
  return orders.flatMap((order) =>
    BITS.map((flip) => ({
      ends,
      corners: corners.map((corner) =>
        order.reduce((sum, axis, k) => sum | (corner >> axis & 1) << k, 0) ^ flip
      ),
    }))
  );
}

/** Our case for one of the file's. */
export function ourCase({ corners }: Numbering, caseIndex: number): number {
  return corners.reduce((sum, corner, bit) => sum | (caseIndex >> bit & 1) << corner, 0);
}

/** Our code for one of the file's. */
export function ourCode({ corners, ends }: Numbering, code: number): number {
  return code < EDGES.length ? edgeBetween(corners[ends[code][0]], corners[ends[code][1]]) : code;
}
