// The table in the form that the kernel reads, as layout.ts describes it.
import {
  ambiguousFaces,
  CORNERS,
  edgeBetween,
  EDGES,
  FIRST_CENTROID,
  isCut,
  isInside,
} from "../../../spec/isosurface/cube.ts";
import type { Topology, Triangle } from "../../../spec/isosurface/types.ts";
import { cellCycles, fanCycles } from "../table.ts";
import { LINKS } from "../trilinear/exact-link.ts";
import { tunnelTriangles } from "../trilinear/tunnels.ts";
import * as layout from "./layout.ts";

interface Row {
  caseIndex: number;
  triangles: Triangle[];
  /** The faces that decide between the rows of this case. */
  ambiguous: number;
  /** The row number that each link leads to, if any link makes a tunnel. */
  linked?: number[];
  isTunnel?: boolean;
}

const OWN_EDGES = [
  [layout.CUT_X, edgeBetween(4, 5)],
  [layout.CUT_Y, edgeBetween(4, 6)],
  [layout.CUT_Z, edgeBetween(0, 4)],
];

const EDGE_SLOTS = EDGES.map(({ axis, from }) => {
  const [x, y, z] = CORNERS[from];
  const slots = [
    z ? layout.SLOT_UPPER_X : layout.SLOT_LOWER_X,
    z ? layout.SLOT_UPPER_Y : layout.SLOT_LOWER_Y,
    layout.SLOT_Z,
  ];
  return slots[axis] + layout.RECORD_SLOTS * x + 8 * y;
});

const tables = new Map<string, Uint8Array>();

/** Derives a table on first use. A mirrored one winds each triangle the other way. */
export function packedTable(topology: Topology, mirrored: boolean): Uint8Array {
  const key = mirrored ? `mirrored ${topology}` : topology;
  if (!tables.has(key)) {
    const table = new Uint8Array(layout.FIRST_ROW + layout.ROW_BYTES * layout.MOST_ROWS);
    const rows = deriveRows(topology, new Uint16Array(table.buffer));
    rows.forEach((row, number) => writeRow(table.buffer, number, row, mirrored));
    tables.set(key, table);
  }
  return tables.get(key)!;
}

function deriveRows(topology: Topology, rowNumbers: Uint16Array): Row[] {
  const rows = new Array<Row>(256);
  for (let caseIndex = 0; caseIndex < 256; caseIndex++) {
    const ambiguous = topology === "plain" ? 0 : ambiguousFaces(caseIndex);
    for (let mask = 0; mask <= ambiguous; mask++) {
      if (mask & ~ambiguous) continue;
      const cycles = cellCycles(caseIndex, mask), number = mask === 0 ? caseIndex : rows.length;
      rows[number] = { caseIndex, ambiguous, triangles: fanCycles(cycles) };
      rowNumbers[64 * caseIndex + mask] = number;
      if (topology !== "trilinear" || cycles.length < 2) continue;
      const linked = LINKS.map((_, link) => {
        const triangles = tunnelTriangles(caseIndex, mask, link);
        return triangles
          ? rows.push({ caseIndex, ambiguous, triangles, isTunnel: true }) - 1
          : number;
      });
      if (linked.some((other) => other !== number)) rows[number].linked = linked;
    }
  }
  return rows;
}

function writeRow(table: ArrayBuffer, number: number, row: Row, mirrored: boolean): void {
  const { caseIndex, triangles, ambiguous, linked } = row, offset = number * layout.ROW_BYTES;
  const bytes = new Uint8Array(table, layout.FIRST_ROW + offset, layout.ROW_BYTES);
  const inner = [...new Set(triangles.flat())].filter((code) => code >= FIRST_CENTROID);
  const codes = triangles.flatMap(([a, b, c]) => mirrored ? [a, c, b] : [a, b, c])
    .map((code) => EDGE_SLOTS[code] ?? layout.FIRST_INNER + inner.indexOf(code));
  bytes.set(codes, layout.CODES);
  bytes[layout.INNER_COUNT] = inner.length;
  bytes[layout.QUESTIONS] = ambiguous | (linked ? layout.MAY_TUNNEL : 0);
  if (linked) new Uint16Array(table, bytes.byteOffset + layout.LINKED_ROWS).set(linked);

  if (row.isTunnel) {
    const corners = inner.map((code) => code - FIRST_CENTROID);
    const sources = corners.map((c) => c + (isInside(caseIndex, c) ? layout.INSIDE_CORNER : 0));
    bytes.set(sources, layout.INNER_SOURCES);
  } else {
    const cycle = triangles.filter(([apex]) => apex === FIRST_CENTROID).map(([, edge]) => edge);
    bytes[layout.CYCLE_LENGTH] = cycle.length;
    bytes.set(cycle, layout.INNER_SOURCES);
  }

  let summary = offset << layout.OFFSET_SHIFT | codes.length << layout.LENGTH_SHIFT;
  for (const [flag, edge] of OWN_EDGES) if (isCut(caseIndex, edge)) summary |= flag;
  if (bytes[layout.QUESTIONS]) summary |= layout.HAS_QUESTION;
  if (inner.length > 0 || codes.length > 16) summary |= layout.IS_LONG;
  new Int32Array(table, bytes.byteOffset + layout.SUMMARY)[0] = summary;
}
