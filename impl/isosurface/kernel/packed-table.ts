// The table in the form that the kernel reads, as layout.ts describes it.
import {
  ambiguousFaces,
  edgeBetween,
  FIRST_CENTROID,
  isCut,
  isInside,
} from "../../../spec/isosurface/cube.ts";
import type { Topology, Triangle } from "../../../spec/isosurface/types.ts";
import { cellCycles, fanCycles } from "../table.ts";
import { LINKS } from "../trilinear/exact-link.ts";
import { tunnelTriangles } from "../trilinear/tunnels.ts";
import * as layout from "./layout.ts";

const OWN_EDGES = [
  [layout.OWNS_X, edgeBetween(4, 5)],
  [layout.OWNS_Y, edgeBetween(4, 6)],
  [layout.OWNS_Z, edgeBetween(0, 4)],
];

const tables = new Map<string, Uint8Array>();

/** Derives a table on first use. A mirrored one winds each triangle the other way. */
export function packedTable(topology: Topology, mirrored: boolean): Uint8Array {
  const key = mirrored ? `mirrored ${topology}` : topology;
  if (!tables.has(key)) tables.set(key, pack(topology, mirrored));
  return tables.get(key)!;
}

function pack(topology: Topology, mirrored: boolean): Uint8Array {
  const rowNumbers = new Uint16Array(256 * 64);
  const rows = new Array<Uint8Array>(256);
  for (let caseIndex = 0; caseIndex < 256; caseIndex++) {
    const ambiguous = topology === "plain" ? 0 : ambiguousFaces(caseIndex);
    for (let mask = 0; mask <= ambiguous; mask++) {
      if (mask & ~ambiguous) continue;
      const cycles = cellCycles(caseIndex, mask);
      const row = cellRow(caseIndex, ambiguous, fanCycles(cycles));
      const number = mask === 0 ? caseIndex : rows.length;
      rows[number] = row;
      rowNumbers[64 * caseIndex + mask] = number;
      if (topology !== "trilinear" || cycles.length < 2) continue;

      const linked = new Uint16Array(row.buffer, layout.LINKED_ROWS, LINKS.length).fill(number);
      for (const link of LINKS.keys()) {
        const tunnel = tunnelTriangles(caseIndex, mask, link);
        if (!tunnel) continue;
        linked[link] = rows.push(tunnelRow(caseIndex, tunnel)) - 1;
        row[layout.QUESTIONS] |= layout.MAY_TUNNEL;
      }
    }
  }
  if (mirrored) rows.forEach(reverseWinding);
  const table = new Uint8Array(layout.FIRST_ROW + layout.ROW_BYTES * rows.length);
  table.set(new Uint8Array(rowNumbers.buffer));
  rows.forEach((row, i) => table.set(row, layout.FIRST_ROW + layout.ROW_BYTES * i));
  return table;
}

function cellRow(caseIndex: number, ambiguous: number, triangles: Triangle[]): Uint8Array {
  const cycle = triangles.filter(([apex]) => apex === FIRST_CENTROID).map(([, edge]) => edge);
  const row = codesRow(triangles.flat(), Math.sign(cycle.length), cycle);
  row[layout.CYCLE_LENGTH] = cycle.length;
  row[layout.QUESTIONS] = ambiguous;
  for (const [flag, edge] of OWN_EDGES) row[layout.OWN_CUTS] |= isCut(caseIndex, edge) ? flag : 0;
  return row;
}

function tunnelRow(caseIndex: number, triangles: Triangle[]): Uint8Array {
  const codes = triangles.flat();
  const waist = [...new Set(codes.filter((code) => code >= FIRST_CENTROID))];
  const sources = waist.map((code) => code - FIRST_CENTROID)
    .map((corner) => corner + (isInside(caseIndex, corner) ? layout.INSIDE_CORNER : 0));
  const renumbered = codes.map((code) =>
    code < FIRST_CENTROID ? code : FIRST_CENTROID + waist.indexOf(code)
  );
  return codesRow(renumbered, waist.length, sources);
}

function codesRow(codes: number[], innerCount: number, innerSources: number[]): Uint8Array {
  const row = new Uint8Array(layout.ROW_BYTES);
  row[layout.TRIANGLE_COUNT] = codes.length / 3;
  row[layout.INNER_COUNT] = innerCount;
  row.set(codes, layout.CODES);
  row.set(innerSources, layout.INNER_SOURCES);
  return row;
}

function reverseWinding(row: Uint8Array): void {
  for (let i = 0, at = layout.CODES; i < row[layout.TRIANGLE_COUNT]; i++, at += 3) {
    [row[at + 1], row[at + 2]] = [row[at + 2], row[at + 1]];
  }
}
