import type { Command } from "commander";

export function declareIntersect(_program: Command): void {}
