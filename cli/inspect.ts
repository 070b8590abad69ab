import type { Command } from "commander";

export function declareInspect(_program: Command): void {}
