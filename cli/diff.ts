import process from "node:process";
import type { Command } from "commander";
import { EXIT } from "./exit-status.ts";

interface Options {
  strictBaseline?: true;
  json?: true;
}

export function declareDiff(program: Command): void {
  program.command("diff")
    .description("compare two reports case by case, and fail if the second is worse")
    .argument("<old>", "a report or baseline")
    .argument("<new>", "a later report")
    .option("--strict-baseline", "also fail while the first lists a case that is fixed")
    .option("--json", "print the comparison as JSON, with every case")
    .action(run);
}

async function run(oldPath: string, newPath: string, { strictBaseline, json }: Options) {
  const { paint, readReport } = await import("./report-files.ts");
  const { compareReports } = await import("../reports/compare.ts");
  const { renderChanges } = await import("../reports/terminal.ts");
  const old = await readReport(oldPath), now = await readReport(newPath);
  const comparison = compareReports(old, now, { strict: strictBaseline });
  console.log(json ? JSON.stringify(comparison) : renderChanges(now, comparison, { paint }));
  if (comparison.changes.some(({ blocks }) => blocks)) process.exitCode = EXIT.fails;
  else if (comparison.compared === 0) process.exitCode = EXIT.noVerdict;
}
