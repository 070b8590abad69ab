import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { execa } from "execa";

export const ROOT = join(import.meta.dirname, "..");

/** The command line for this runtime: the source under Deno, the built package under Node. */
export const GEOCERT = "Deno" in globalThis
  ? [process.execPath, "run", "-A", join(ROOT, "cli/main.ts")]
  : [process.execPath, join(ROOT, "dist/cli/main.js")];

/** Runs `geocert` and resolves to its `exitCode`, `stdout` and `stderr`, whatever the status. */
export function geocert(args, options = {}) {
  const [runtime, ...rest] = GEOCERT;
  return execa(runtime, [...rest, ...args], { reject: false, env: { NO_COLOR: "1" }, ...options });
}

/** Calls `use` with a new folder, and removes the folder afterwards. */
export async function inScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "geocert-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
