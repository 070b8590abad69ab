// A triangle table in a source file, as a subject.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { readText } from "../../../impl/formats/read-text.ts";
import { GeocertError } from "../../../spec/errors.ts";
import { CORNERS } from "../../../spec/isosurface/cube.ts";
import { tableCompanions } from "../../../spec/isosurface/table/companions.ts";
import { CODES_IN_A_FILE } from "../../../spec/isosurface/table/well-formed.ts";
import type { CellTable, Triangle } from "../../../spec/isosurface/types.ts";
import { moduleSubject } from "../module.ts";
import type { Subject } from "../subject.ts";
import { arraysIn, type SourceArray } from "./arrays.ts";
import { type Companion, companionsOf } from "./companions.ts";
import { companionPieces, fileSuites, whereIsRow } from "./file-suites.ts";
import { findTable, type FoundTable, label } from "./find-table.ts";
import { ourCode } from "./numbering.ts";
import { CASES } from "./readings.ts";
import { tokensOf } from "./tokens.ts";
import { rowPlaces, wrongRows } from "./wrong-rows.ts";

/** Over a hundred times the size of a table with its comments. */
const MOST_CHARACTERS = 2 ** 23;
const MOST_IGNORED_NAMED = 20;

/** The table in `FILE`, or the array that `FILE#NAME` picks. */
export async function tableSubject(fileAndName: string): Promise<Subject> {
  const [, path, wanted] = !existsSync(fileAndName) && /^(.+)#([^#]+)$/.exec(fileAndName) ||
    [, fileAndName];
  const source = await readText(path!, MOST_CHARACTERS);
  try {
    return subjectOfSource(source, basename(path!), wanted);
  } catch (error) {
    if (!(error instanceof GeocertError)) throw error;
    throw new GeocertError(error.code, `Cannot judge a table in ${path}: ${error.message}`);
  }
}

/** The table in a source file's text. */
export function subjectOfSource(source: string, fileName: string, wanted?: string): Subject {
  const arrays = arraysIn(tokensOf(source));
  const inferred = findTable(arrays, wanted);
  const companions = companionsOf(inferred, arrays);
  // Which face a mask bit means cannot be inferred, so a table with masks is read as it stands.
  const placed = inferred.rows.length === CASES
    ? companions.find(({ numbering }) => numbering)?.numbering
    : undefined;
  const found = { ...inferred, numbering: placed ?? inferred.numbering };
  if (found.rows.length > CASES && found.numbering.corners.some((corner, bit) => corner !== bit)) {
    throw new GeocertError(
      "TableAmbiguous",
      "a table with masks must number its corners as `geocert table` does, so that its faces are known",
    );
  }
  const table = inOurNumbering(found);
  const findings = {
    ...inventory(found, companions, arrays),
    winding: winding(table, companions.some(({ numbering }) => numbering)),
    ...faults(found, table, companions),
  };
  const subject = moduleSubject({
    hello: () => ({ name: `${fileName}#${found.array.name}` }),
    cell: (request) => ({ triangles: table(request.case, request.mask) }),
  });
  return {
    suites: fileSuites(found, companions),
    start: async () => ({ ...await subject.start(), findings: () => findings }),
  };
}

/** Entries that make no triangle are left out here, and `table.well-formed` reports them. */
function inOurNumbering(found: FoundTable): CellTable {
  const placeOf = rowPlaces(found);
  const rows = found.rows.map(({ codes }) =>
    Array.from({ length: Math.min(codes.length / 3, 64) }, (_, i) => codes.slice(3 * i, 3 * i + 3))
      .filter((triangle) =>
        triangle.every((code) => Number.isInteger(code) && code >= 0 && code < CODES_IN_A_FILE)
      )
      .map((triangle) =>
        triangle.map((code) => ourCode(found.numbering, code)) as unknown as Triangle
      )
  );
  return (caseIndex, mask) => rows[placeOf({ caseIndex, mask })];
}

function inventory(
  found: FoundTable,
  companions: Companion[],
  arrays: SourceArray[],
): Record<string, string> {
  const roles: [SourceArray, string][] = [
    [found.array, `the triangle table: ${found.form}`],
    ...found.uses ?? [],
    ...companions.flatMap(({ arrays, role }) =>
      arrays.map((array): [SourceArray, string] => [array, role])
    ),
  ];
  const ignored = arrays.filter((array) => !roles.some(([judged]) => judged === array));
  const named = ignored.slice(0, MOST_IGNORED_NAMED).map((array) =>
    label(array) + (array.flaw ? `, as ${array.flaw}` : "")
  );
  const { corners, ends } = found.numbering;
  return {
    ...Object.fromEntries(
      roles.map(([array, role]) => [`judged ${label(array)}`, `judged ${label(array)} as ${role}`]),
    ),
    ignored: `ignored ${named.join(", ") || "no array"}${
      ignored.length > named.length ? ` and ${ignored.length - named.length} more` : ""
    }`,
    corners: `bits 0 to 7 of a case are the corners ${
      corners.map((corner) => CORNERS[corner].join("")).join(" ")
    }`,
    edges: `edges 0 to 11 join the corners ${ends.map((pair) => pair.join("-")).join(" ")}`,
  };
}

/** By a vote of the eight cases with one corner, in which (x, y, z) edges in turn face away from an even corner. */
function winding(table: CellTable, hasOffsets: boolean): string {
  if (!hasOffsets) return "no corner offsets, so only the consistency of the winding is judged";
  const facingAway = CORNERS.filter(([x, y, z], corner) => {
    const [a, b] = table(1 << corner, 0)[0] ?? [0, 0];
    return ((b >> 2) - (a >> 2) + 3) % 3 === ((x + y + z) % 2 ? 2 : 1);
  });
  return `counter-clockwise triangles face ${
    facingAway.length > 4 ? "away from" : "towards"
  } the corners whose bits are set`;
}

function faults(
  found: FoundTable,
  table: CellTable,
  companions: Companion[],
): Record<string, string> {
  const lines = [
    ...[...wrongRows(found, table)].map(([place, fault]) => [whereIsRow(found, place), fault]),
    ...companionPieces(companions).flatMap(({ where, input, output }) =>
      [...tableCompanions.violations(input, output)].map(({ message }) => [where, message])
    ),
  ];
  // With masks, one wrong row can stand for thousands of cells.
  return Object.fromEntries(
    lines.slice(0, 4 * CASES).map((
      [where, fault],
    ) => [`wrong ${where}`, `wrong: ${where}. ${fault}`]),
  );
}
