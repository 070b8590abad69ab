import type { Solver } from "./solver.ts";

/** A claim about the shipped code, with the means to check it whole. */
export interface Theorem {
  id: string;
  /** The claim, in a sentence. */
  statement: string;
  /** How it is checked. */
  method: string;
  check(solver: Solver): Promise<Outcome>;
}

/** What came of checking a theorem. */
export type Outcome =
  | {
    verdict: "proved";
    /** How much was checked. */
    size: string;
    /** The broken twin, and the counterexample that refuted it. */
    twin: string;
  }
  | {
    /** `failed`: it is false, or empty, or so weak that its broken twin holds too. */
    verdict: "failed" | "no verdict";
    reason: string;
  };

/** A count with its unit, as in "16,384 cells". */
export function counted(count: number, unit: string): string {
  return `${count.toLocaleString("en-US")} ${unit}`;
}
