// Says which rows of a table are to blame, in the file's own numbering.
import { type Cell, cellPairs } from "../../../spec/isosurface/cell/segments.ts";
import {
  cellCrackFree,
  cellCycleLinks,
  cellMaskIgnored,
  cellTriangleBound,
  cellTwoCellManifold,
} from "../../../spec/isosurface/laws.ts";
import { tableWellFormed } from "../../../spec/isosurface/table/well-formed.ts";
import type { CellTable } from "../../../spec/isosurface/types.ts";
import type { FoundTable } from "./find-table.ts";
import { cutMask, ourCase, usedMask } from "./numbering.ts";
import { CASES } from "./readings.ts";

/** For each of our cells, the place of its row in the file. */
export function rowPlaces({ rows, numbering }: FoundTable): (cell: Cell) => number {
  const masks = rows.length / CASES, theirs: number[] = [];
  for (let caseIndex = 0; caseIndex < CASES; caseIndex++) {
    theirs[ourCase(numbering, caseIndex)] = caseIndex;
  }
  return ({ caseIndex, mask }) => theirs[caseIndex] * masks + mask % masks;
}

/** What is wrong with each wrong row, by its place. */
export function wrongRows(found: FoundTable, table: CellTable): Map<number, string> {
  const { rows, numbering } = found, masks = rows.length / CASES, placeOf = rowPlaces(found);
  const faults = new Map<number, string>();
  rows.forEach((row, place) => {
    const theirs = Math.floor(place / masks),
      cell = { caseIndex: ourCase(numbering, theirs), mask: place % masks };
    const breaks = (law: typeof cellCycleLinks) => [...law.violations(cell, table)].length > 0;
    const [flaw] = tableWellFormed.violations(row, row.codes);
    const used = usedMask(row), cut = cutMask(numbering, theirs);
    const edges = (mask: number) =>
      [...numbering.ends.keys()].filter((edge) => mask >> edge & 1).join(", ");
    const fault = flaw?.message ??
      (used & ~cut
        ? `It uses edge ${edges(used & ~cut)}, which the case does not cut.`
        : cut & ~used
        ? `It leaves out edge ${edges(cut & ~used)}, which the case cuts.`
        : breaks(cellCycleLinks)
        ? "Its triangles do not fit together: one is missing, misplaced or wound backwards."
        : breaks(cellTriangleBound)
        ? "It has more than 12 triangles."
        : breaks(cellMaskIgnored)
        ? "It depends on the mask bit of a face that is not ambiguous."
        : undefined);
    if (fault) faults.set(place, fault);
  });

  const pairs = [0, 1, 2].flatMap(cellPairs).filter(({ low, high }) =>
    masks > 1 || low.mask + high.mask === 0
  );
  for (
    const [law, fault] of [
      [
        cellCrackFree,
        "On a shared face it disagrees with its neighbours, or is wound against them.",
      ],
      [cellTwoCellManifold, "It draws a line in a face that a neighbour draws too."],
    ] as const
  ) {
    let quarrels = pairs.filter((pair) => [...law.violations(pair, table)].length > 0)
      .map(({ low, high }) => [placeOf(low), placeOf(high)]);
    // A wrong row quarrels with all its neighbours, and a right one only with wrong ones.
    while (
      (quarrels = quarrels.filter((pair) => !pair.some((place) => faults.has(place)))).length > 0
    ) {
      const counts = new Uint32Array(rows.length);
      for (const place of quarrels.flat()) counts[place]++;
      faults.set(counts.indexOf(counts.reduce((most, count) => Math.max(most, count))), fault);
    }
  }
  return new Map([...faults].sort(([a], [b]) => a - b));
}
