import type { Command } from "commander";

export function declareTable(_program: Command): void {}
