/**
 * Reads, compares, merges and renders the reports that `certify` writes.
 *
 * ```ts
 * import { cellTriangles } from "geocert";
 * import { certify } from "geocert/conformance";
 * import { renderFiles, renderTerminal } from "geocert/reports";
 *
 * const cell = (row: { case: number }) => ({ triangles: cellTriangles(row.case, 0) });
 * const report = await certify({ cell }, { only: ["cells"] });
 * console.log(renderTerminal(report));
 * console.log(renderFiles(report)["summary.md"]);
 * ```
 *
 * @module
 */
export { renderBadge } from "./badge.ts";
export { type CaseList, compactCases, countCases, expandCases } from "./case-list.ts";
export { type Change, type ChangeKind, compareReports, type Comparison } from "./compare.ts";
export type { Exhibit } from "./exhibit.ts";
export type { RenderOptions } from "./failures.ts";
export { renderFiles, renderMatrixFiles } from "./files.ts";
export { renderJUnit } from "./junit.ts";
export { renderMarkdown, renderMatrixMarkdown } from "./markdown.ts";
export { mergeShards } from "./merge.ts";
export { renderMatrixPage, renderPage } from "./page/mod.ts";
export { parseReport } from "./parse.ts";
export * from "./schema.ts";
export { baselineOf, stringifyReport } from "./stringify.ts";
export {
  renderChanges,
  renderMatrixTerminal,
  renderTerminal,
  type TerminalOptions,
} from "./terminal.ts";
export { type TestCase, testCasesOf } from "./test-cases.ts";
export { overallStatus } from "./verdict.ts";
