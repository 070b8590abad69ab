// The sheets of the trilinear interpolant's level set in one cell.
//
// Each sheet cuts the cell in two, so it is the only one between its two regions: two cut edges
// are on one sheet exactly when their inside ends share a region and their outside ends do too.
//
// No sheet has a handle. Over the (x, y) square the surface is a graph, whose pieces are discs
// because a bilinear function has no extremum, and they are glued along the at most two lines
// parallel to z that lie in the surface. So each sheet is a disc, but for at most one tube.
import { EDGES } from "../cube.ts";
import { type Field, negativeRegions } from "./regions.ts";

/** The sides that the points at the isovalue count for. */
export type TieSides = "outside" | "inside" | "neither" | "both";

/** The field of eight finite samples: negative below the isovalue. */
export function cellField(samples: ArrayLike<number>, iso: number): Field {
  const numbers = [iso, ...Array.from(samples)].map((x) => ({ x, shift: 0 }));
  for (const n of numbers) for (; !Number.isInteger(n.x); n.shift++) n.x *= 2;
  const most = Math.max(...numbers.map((n) => n.shift));
  const [level, ...values] = numbers.map((n) => BigInt(n.x) << BigInt(most - n.shift));
  return values.map((value) => value - level);
}

/**
 * The cut edges of a cell, grouped by sheet, in ascending order.
 *
 * By default a tie is outside, at a corner and at a saddle alike: the answer is the one for an
 * isovalue lower by an infinitesimal amount. Whatever becomes of the ties at saddles, edges that
 * `"neither"` groups are on one sheet, and edges that `"both"` keeps apart are not; those two need
 * a field with no tie at a corner.
 */
export function trilinearSheets(field: Field, ties: TieSides = "outside"): number[][] {
  const inside = negativeRegions(field, ties === "inside" || ties === "both");
  const outside = negativeRegions(field.map((g) => -g), ties === "outside" || ties === "both");
  const sheets = new Map<number, number[]>();
  for (const [edge, { from, to }] of EDGES.entries()) {
    if (inside[from] < 0 === inside[to] < 0) continue;
    const regions = 8 * Math.max(inside[from], inside[to]) + Math.max(outside[from], outside[to]);
    sheets.set(regions, [...sheets.get(regions) ?? [], edge]);
  }
  return [...sheets.values()];
}
