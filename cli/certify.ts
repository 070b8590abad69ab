import type { Command } from "commander";

export function declareCertify(_program: Command): void {}
