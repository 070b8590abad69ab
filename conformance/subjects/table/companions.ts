// Recognises the arrays that stand beside a table, and says what each of their entries must be.
import { CORNERS, EDGES } from "../../../spec/isosurface/cube.ts";
import type { Implied } from "../../../spec/isosurface/table/companions.ts";
import { entriesOf, type SourceArray } from "./arrays.ts";
import type { FoundTable } from "./find-table.ts";
import { cubeOf, cutMask, imagesOf, type Numbering } from "./numbering.ts";
import { CASES, numbersOf } from "./readings.ts";

/** An array, or two that go together, read in one role. */
export interface Companion {
  arrays: SourceArray[];
  role: string;
  /** What an entry's place is: a case, an edge or a corner. */
  index: string;
  entries: { stated: string; implied: Implied; line: number }[];
  /** Corner offsets settle which of the cube's symmetries is meant. */
  numbering?: Numbering;
}

/** The readings of the arrays in one role, and the names by which that role is known. */
type Role = [candidates: Companion[], names: RegExp];

/**
 * An array is judged when most of it agrees with the table. One that does not may be there for
 * something else, so it is judged only if its name claims a role that no other array fills.
 */
export function companionsOf(table: FoundTable, all: SourceArray[]): Companion[] {
  const taken = new Set([
    table.array,
    ...table.rivals,
    ...table.uses?.map(([array]) => array) ?? [],
  ]);
  const arrays = all.filter((array) => !array.flaw && !taken.has(array));
  const ends = edgeEnds(table, arrays);
  const roles: Role[] = [
    [edgeMasks(table, arrays), /edge.*(table|mask|flag)/i],
    [counts(table, arrays), /(?!)/],
    [ends, /edge.*(corner|vert|conn|ind|end)|(corner|vert).*edge/i],
    [cornerOffsets(table, arrays, ends.some(isLikely)), /corner|offset/i],
  ];
  return roles.flatMap(([candidates, names]) => {
    const ranked = candidates.toSorted((a, b) => agreement(b) - agreement(a));
    const likely = ranked.filter(isLikely);
    const named = ranked.filter(({ arrays }) => arrays.every(({ name }) => names.test(name))).slice(
      0,
      1,
    );
    // Beside a right array, a wrong one may belong to another table.
    const own = table.rivals.length > 0 ? likely.slice(0, 1) : likely.length > 0 ? likely : named;
    return own.filter(({ arrays }) =>
      !arrays.some((a) => taken.has(a)) && arrays.every((a) => taken.add(a))
    );
  });
}

function isLikely(candidate: Companion): boolean {
  return agreement(candidate) >= 0.7;
}

function agreement({ entries }: Companion): number {
  return entries.filter(({ stated, implied }) => stated === implied.value).length / entries.length;
}

function byCase(
  array: SourceArray,
  role: string,
  implied: (caseIndex: number) => number,
  spell: (value: number) => string = String,
): Companion[] {
  const entries = numbersOf(array, CASES)?.map((value, c) => ({
    stated: spell(value),
    implied: { value: spell(implied(c)) },
    line: array.items[c].line,
  }));
  return entries ? [{ arrays: [array], role, index: "case", entries }] : [];
}

function edgeMasks({ numbering }: FoundTable, arrays: SourceArray[]): Companion[] {
  return arrays.flatMap((array) =>
    byCase(array, "edge masks", (c) => cutMask(numbering, c), (mask) => `0x${mask.toString(16)}`)
  );
}

function counts({ rows, numbering }: FoundTable, arrays: SourceArray[]): Companion[] {
  const row = (c: number) => rows[c * rows.length / CASES];
  return arrays.flatMap((array) => [
    ...byCase(array, "counts of triangles", (c) => Math.floor(row(c).codes.length / 3)),
    ...byCase(array, "counts of entries", (c) => row(c).codes.length),
    ...byCase(
      array,
      "counts of vertices",
      (c) => cutMask(numbering, c).toString(2).replaceAll("0", "").length,
    ),
    ...byCase(array, "starts of rows", (c) => row(c).start ?? NaN),
  ]);
}

/** An array's numbers in equal groups, if it has just so many. */
function groupsOf(
  array: SourceArray,
  count: number,
  size: number,
): { values: number[]; line: number }[] | undefined {
  const entries = entriesOf(array);
  if (entries.length !== count * size || ![count, count * size].includes(array.items.length)) {
    return undefined;
  }
  return Array.from({ length: count }, (_, i) => ({
    values: entries.slice(i * size, (i + 1) * size).map(({ value }) => value),
    line: entries[i * size].line,
  }));
}

function edgeEnds({ numbering }: FoundTable, arrays: SourceArray[]): Companion[] {
  const singles = arrays.filter((array) => numbersOf(array, EDGES.length));
  const sources = [
    ...arrays.map((array) => [array]),
    ...singles.slice(1).map((array, i) => [singles[i], array]),
  ];
  return sources.flatMap((source) => {
    const parts = source.map((array) => groupsOf(array, EDGES.length, 2 / source.length));
    const pairs = parts[0]?.map((_, edge) =>
      parts.flatMap((part) => part![edge].values).sort((a, b) => a - b)
    );
    if (!pairs?.some(([, high]) => high > 1)) return [];
    const shareACorner = (ends: number[][], a: number, b: number) =>
      ends[a].some((end) => ends[b].includes(end));
    const renumbered = cubeOf(pairs) !== undefined &&
      pairs.every((_, a) =>
        pairs.every((_, b) => shareACorner(pairs, a, b) === shareACorner(numbering.ends, a, b))
      );
    const entries = pairs.map((pair, edge) => ({
      stated: pair.join(" to "),
      implied: { value: numbering.ends[edge].join(" to "), renumbered },
      line: parts[0]![edge].line,
    }));
    return [{ arrays: source, role: "the corners of each edge", index: "edge", entries }];
  });
}

/** With `cornersAreBits`, another array shows that corner i sets bit i of the case. */
function cornerOffsets(
  { numbering }: FoundTable,
  arrays: SourceArray[],
  cornersAreBits: boolean,
): Companion[] {
  return arrays.flatMap((array) => {
    const points = groupsOf(array, CORNERS.length, 3);
    const sorted = points?.flatMap(({ values }) => values).sort((a, b) => a - b);
    // Quartiles, so that one wrong number moves neither the low nor the high coordinate.
    if (!points || !sorted || sorted[6] === sorted[17] || sorted[3] !== sorted[9]) return [];
    const renumbered = !cornersAreBits && new Set(sorted).size === 2 &&
      new Set(points.map(({ values }) => `${values}`)).size === CORNERS.length;
    return imagesOf(numbering).map((image) => ({
      arrays: [array],
      role: "corner offsets",
      index: "corner",
      numbering: image,
      entries: points.map(({ values, line }, bit) => ({
        stated: `(${values.join(", ")})`,
        implied: {
          value: `(${CORNERS[image.corners[bit]].map((high) => sorted[high ? 17 : 6]).join(", ")})`,
          renumbered,
        },
        line,
      })),
    }));
  });
}
