// The ways in which an array may hold a triangle table. Which is meant is settled by their sense.
import { entriesOf, type Entry, type List, type SourceArray } from "./arrays.ts";

/** One case's codes, in the file's own numbering. */
export interface Row {
  codes: number[];
  line: number;
  /** Where the row begins, in an array of rows laid end to end. */
  start?: number;
}

/** One way to read a table. */
export interface Reading {
  /** 256 rows, or 256 × 64 with the mask running fastest. */
  rows: Row[];
  form: string;
  /** The other arrays that it takes, and what for. */
  uses?: [SourceArray, string][];
}

export const CASES = 256;
export const MASKS = 64;

/** The values of an array that is `length` plain numbers. */
export function numbersOf({ items, flaw }: SourceArray, length: number): number[] | undefined {
  const plain = !flaw && items.length === length && items.every((item) => "value" in item);
  return plain ? items.map(({ value }) => value) : undefined;
}

/** Every reading of an array that its shape allows, the plainest first. */
export function* readingsOf(array: SourceArray, others: SourceArray[]): Generator<Reading> {
  const entries = entriesOf(array), mark = endMarkOf(entries);
  const perCase = others.filter((other) => other !== array && numbersOf(other, CASES));
  const rows = rowsOf(array, CASES);
  if (rows) yield* endedRows(rows, mark, perCase);
  if (rows?.every(({ codes }) => codes.length <= 2)) yield* packedWords(entries);
  if (rows) yield* transvoxel(array, rows, others, perCase);
  else yield* endToEnd(entries, mark, perCase, others);

  const byMask = array.items.every((item) => "items" in item && item.items.length === MASKS)
    ? { ...array, items: array.items.flatMap((item) => (item as List).items) }
    : array;
  const masked = rowsOf(byMask, CASES * MASKS);
  if (masked) {
    yield { rows: masked.map((row) => upTo(mark, row)), form: "a row for each case and mask" };
  }
  for (const index of others) {
    const places = numbersOf(index, CASES * MASKS);
    const count = places?.reduce((most, place) => Math.max(most, place + 1), 0);
    const distinct = count
      ? rowsOf(array, "items" in array.items[0] ? array.items.length : count)
      : undefined;
    if (!distinct || index === array) continue;
    yield {
      rows: places!.map((place, i) =>
        upTo(mark, distinct[place] ?? { codes: [NaN], line: index.items[i].line })
      ),
      form: "distinct rows, looked up by case and mask",
      uses: [[index, "the row of each case and mask"]],
    };
  }
}

/** An array's own rows, or its numbers at a fixed stride. */
function rowsOf(array: List, count: number): Row[] | undefined {
  const asRow = (entries: Entry[], line: number) => ({
    codes: entries.map(({ value }) => value),
    line,
  });
  if (array.items.length === count) {
    return array.items.map((item) => asRow(entriesOf(item), item.line));
  }
  const entries = entriesOf(array), stride = entries.length / count;
  if (!Number.isInteger(stride) || stride === 0) return undefined;
  return Array.from(
    { length: count },
    (_, i) => asRow(entries.slice(i * stride, (i + 1) * stride), entries[i * stride].line),
  );
}

/** The commonest value that is no edge, if there is enough of it to end most rows. */
function endMarkOf(entries: Entry[]): number | undefined {
  const counts = new Map<number, number>();
  for (const { value } of entries) {
    if (value < 0 || value > 12) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const [mark, count] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return count > CASES / 2 ? mark : undefined;
}

function upTo(mark: number | undefined, row: Row): Row {
  const end = row.codes.indexOf(mark!);
  return end < 0 ? row : { ...row, codes: row.codes.slice(0, end) };
}

/** The first `count` codes. A count that runs past the row names codes that are not there. */
function taking(count: number, row: Row): Row {
  const fits = count >= 0 && count <= row.codes.length;
  return { ...row, codes: fits ? row.codes.slice(0, count) : [...row.codes, NaN] };
}

const UNITS = [[3, "triangles"], [1, "entries"]] as const;

function* endedRows(
  rows: Row[],
  mark: number | undefined,
  perCase: SourceArray[],
): Generator<Reading> {
  // Where rows have end marks, a program may rely on them, so counts are only checked against them.
  if (mark !== undefined) {
    yield { rows: rows.map((row) => upTo(mark, row)), form: `rows ended by ${mark}` };
  } else {
    yield { rows, form: "rows as long as they need to be" };
    for (const counts of perCase) {
      for (const [size, unit] of UNITS) {
        const numbers = numbersOf(counts, CASES)!;
        yield {
          rows: rows.map((row, i) => taking(size * numbers[i], row)),
          form: `padded rows, with counts of ${unit}`,
        };
      }
    }
    const unpadded = ({ codes, line }: Row) => ({
      codes: codes.slice(0, 3 * Math.ceil((codes.findLastIndex(Boolean) + 1) / 3)),
      line,
    });
    yield { rows: rows.map(unpadded), form: "rows padded with zeros" };
  }
  for (const [size, unit] of UNITS) {
    yield {
      rows: rows.map(({ codes: [count, ...codes], line }) => taking(size * count, { codes, line })),
      form: `rows led by a count of ${unit}`,
    };
    yield {
      rows: rows.map(({ codes, line }) =>
        taking(size * codes.at(-1)!, { codes: codes.slice(0, -1), line })
      ),
      form: `rows followed by a count of ${unit}`,
    };
  }
}

/** One 64-bit word a case, or two of 32 bits, with four bits for each code. */
function* packedWords(entries: Entry[]): Generator<Reading> {
  const halves = entries.length / CASES;
  if (!Number.isInteger(halves)) return;
  const lowFirst = Array.from({ length: CASES }, (_, i) => {
    const parts = entries.slice(halves * i, halves * (i + 1));
    const codes = parts.flatMap(({ bits = 0n }) =>
      Array.from({ length: 16 / halves }, (_, k) => Number(bits >> BigInt(4 * k) & 15n))
    );
    return { codes, line: parts[0].line };
  });
  const highFirst = lowFirst.map(({ codes, line }) => ({ codes: codes.toReversed(), line }));
  for (const [rows, end] of [[lowFirst, "low"], [highFirst, "high"]] as const) {
    for (const { rows: read, form } of endedRows(rows, 15, [])) {
      yield { rows: read, form: `64-bit words, read from the ${end} end as ${form}` };
    }
  }
}

function* endToEnd(
  entries: Entry[],
  mark: number | undefined,
  perCase: SourceArray[],
  others: SourceArray[],
): Generator<Reading> {
  const values = entries.map(({ value }) => value);
  const between = (starts: number[], ends: number[]) =>
    Array.from({ length: CASES }, (_, i) =>
      upTo(mark, {
        codes: values.slice(starts[i], Math.min(ends[i] ?? values.length, starts[i] + 64)),
        line: (entries[starts[i]] ?? entries.at(-1)).line,
        start: starts[i],
      }));
  const afterMarks = [0, ...[...values.keys()].filter((i) => values[i] === mark).map((i) => i + 1)];
  if (afterMarks.length === CASES + 1) {
    yield {
      rows: between(afterMarks, afterMarks.slice(1)),
      form: `rows end to end, each ended by ${mark}`,
    };
  }
  for (const other of others) {
    const starts = numbersOf(other, CASES) ?? numbersOf(other, CASES + 1);
    if (starts) {
      yield {
        rows: between(starts, starts.slice(1)),
        form: "rows end to end, with their starts",
        uses: starts.length > CASES ? [[other, "the start of each row"]] : [],
      };
    }
  }
  for (const counts of perCase) {
    for (const [size, unit] of UNITS) {
      const starts = numbersOf(counts, CASES)!.reduce(
        (sums, count) => [...sums, sums.at(-1)! + size * count],
        [0],
      );
      yield {
        rows: between(starts, starts.slice(1)),
        form: `rows end to end, with counts of ${unit}`,
      };
    }
  }
}

/**
 * Transvoxel's three arrays. Each case has a class and a list of vertices, whose low two hex digits
 * are the corners of an edge; each class has a byte that ends in its count of triangles, and their vertices.
 */
function* transvoxel(
  array: SourceArray,
  vertices: Row[],
  others: SourceArray[],
  perCase: SourceArray[],
): Generator<Reading> {
  const pairOf = (vertex: number) => 1 << (vertex >> 4 & 15) | 1 << (vertex & 15);
  const uses = new Map<number, number>();
  for (const vertex of vertices.flatMap(({ codes }) => codes).filter(Boolean)) {
    uses.set(pairOf(vertex), (uses.get(pairOf(vertex)) ?? 0) + 1);
  }
  const edges = [...uses].filter(([, count]) => count > CASES / 4).map(([pair]) => pair).sort((
    a,
    b,
  ) => a - b);
  if (edges.length !== 12) return;
  for (const classes of perCase) {
    for (
      const data of others.filter((other) =>
        other !== array && other.items.length < CASES && "items" in other.items[0]
      )
    ) {
      const triangulations = rowsOf(data, data.items.length)!;
      const rows = numbersOf(classes, CASES)!.map((kind, i) => {
        const [counts = 15, ...codes] = triangulations[kind]?.codes ?? [];
        const listed = taking(3 * (counts & 15), { codes, line: vertices[i].line });
        const vertexAt = (place: number) =>
          place < counts >> 4 ? vertices[i].codes[place] : undefined;
        const edgeAt = (place: number) => edges.indexOf(pairOf(vertexAt(place) ?? 0));
        return {
          ...listed,
          codes: listed.codes.map((place) => edgeAt(place) < 0 ? NaN : edgeAt(place)),
        };
      });
      yield {
        rows,
        form: "the vertices of each case, as in Transvoxel",
        uses: [[classes, "the class of each case"], [data, "the triangles of each class"]],
      };
    }
  }
}
