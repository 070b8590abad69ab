import process from "node:process";
import { type Command, InvalidArgumentError } from "commander";
import type { VerifiedLine } from "../conformance/verify-files.ts";
import { finiteNumber } from "./arguments.ts";
import { EXIT } from "./exit-status.ts";

interface VerifyFlags {
  tolerance?: number;
  distance?: number;
  json?: boolean;
}

export function declareVerify(program: Command): void {
  program.command("verify")
    .summary("check any solver's intersection results in exact arithmetic")
    .description(
      "Confirm or refute each result in exact arithmetic, completeness included. The exit status " +
        "is 1 if a result is refuted, or else 3 if one is undecided.",
    )
    .argument("<problems>", "JSON or JSON Lines, gzipped or not; - is standard input")
    .argument("<results>", "likewise; paired with the problems by id, or else by order")
    .option(
      "--tolerance <width>",
      "the widest certificate, in native parameters (default: 1e-9 of each range)",
      positiveNumber,
    )
    .option(
      "--distance <length>",
      "the model-space tolerance of approximate results (default: 1e-7)",
      positiveNumber,
    )
    .option("--json", "write one verdict a line, as JSON")
    .action(async (problems: string, results: string, flags: VerifyFlags) => {
      process.exitCode = await verify(problems, results, flags);
    });
}

function positiveNumber(text: string): number {
  const value = finiteNumber(text);
  if (value <= 0) throw new InvalidArgumentError("It must be above 0.");
  return value;
}

function wordsFor({ line, id, violations }: VerifiedLine): string[] {
  const name = `line ${line}${id === undefined ? "" : ` ${JSON.stringify(id)}`}`;
  return violations.map(({ law, message, undecided }) =>
    `${undecided ? "UNDECIDED" : "REFUTED"} ${name}  ${law}\n  ${message.replace(/\p{Cc}/gu, " ")}`
  );
}

async function verify(problems: string, results: string, flags: VerifyFlags): Promise<number> {
  const { verifyFiles } = await import("../conformance/verify-files.ts");
  const { withProgress } = await import("./progress.ts");
  const lines: VerifiedLine[] = [];
  try {
    await withProgress("Verifying", async (progress) => {
      for await (const line of verifyFiles(problems, results, flags)) progress(lines.push(line));
    });
  } finally {
    // A bad line late in a file does not lose the verdicts before it.
    const texts = lines.flatMap((line) => flags.json ? JSON.stringify(line) : wordsFor(line));
    if (texts.length > 0) console.log(texts.join("\n"));
  }
  const withVerdict = (verdict: string) => lines.filter((line) => line.verdict === verdict);
  const [confirmed, refuted, undecided] = ["confirmed", "refuted", "undecided"].map(withVerdict);
  if (!flags.json) {
    const kinds = ["complete", "unresolved", "approximate", "error"].flatMap((status) => {
      const { length } = confirmed.filter((line) => line.status === status);
      return length > 0 ? [`${length} ${status === "error" ? "rightly rejected" : status}`] : [];
    });
    const detail = kinds.length > 0 ? ` (${kinds.join(", ")})` : "";
    console.log(
      `${confirmed.length} confirmed${detail}, ${refuted.length} refuted, ${undecided.length} undecided`,
    );
    const { length } = confirmed.filter(({ clearRoots }) => clearRoots === 0);
    if (length > 0) {
      console.log(`${length} of those confirmed had no clear root to find, at this --distance.`);
    }
  }
  return refuted.length > 0 ? EXIT.fails : undecided.length > 0 ? EXIT.noVerdict : EXIT.holds;
}
