import type { Command } from "commander";

export function declareExtract(_program: Command): void {}
