/**
 * Reads, compares and renders the reports that `certify` writes.
 *
 * @module
 */
export { type CaseList, compactCases, expandCases } from "./case-list.ts";
export type { Exhibit } from "./exhibit.ts";
export * from "./schema.ts";
export { overallStatus } from "./verdict.ts";
