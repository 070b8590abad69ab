import type { Command } from "commander";

export function declareVectors(_program: Command): void {}
