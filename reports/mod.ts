/**
 * Reads, compares and renders the reports that `certify` writes.
 *
 * @module
 */
export { type CaseList, compactCases, expandCases } from "./case-list.ts";
export { type Change, type ChangeKind, compareReports, type Comparison } from "./compare.ts";
export type { Exhibit } from "./exhibit.ts";
export type { RenderOptions } from "./failures.ts";
export { parseReport } from "./parse.ts";
export * from "./schema.ts";
export { baselineOf, stringifyReport } from "./stringify.ts";
export { renderChanges, renderTerminal } from "./terminal.ts";
export { type TestCase, testCasesOf } from "./test-cases.ts";
export { overallStatus } from "./verdict.ts";
