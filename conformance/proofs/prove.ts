import picomatch from "picomatch";
import { GeocertError } from "../../spec/errors.ts";
import { Solver } from "./solver.ts";
import type { Outcome, Theorem } from "./theorem.ts";

export interface ProveOptions {
  /** Globs of the ids to check. Default: all. */
  only?: readonly string[];
  /** The longest that the solver may spend on one query. Default: 60. */
  timeoutSeconds?: number;
}

/** A theorem, and what came of checking it. */
export type Proof = Pick<Theorem, "id" | "statement" | "method"> & Outcome & { seconds: number };

/** The theorems whose ids match any of the globs. A glob that matches none is refused. */
export function select(theorems: readonly Theorem[], globs: readonly string[] = []): Theorem[] {
  const matchers = globs.map((glob) => {
    const matches = glob ? picomatch(glob) : () => false;
    if (theorems.some(({ id }) => matches(id))) return matches;
    const message = `no theorem matches "${glob}"; geocert prove --list shows their ids`;
    throw new GeocertError("NothingSelected", message);
  });
  return theorems.filter(({ id }) => globs.length === 0 || matchers.some((matches) => matches(id)));
}

/**
 * Checks theorems in turn, and yields each result when it is known.
 *
 * ```ts
 * import { prove, THEOREMS } from "geocert/conformance";
 *
 * for await (const { id, verdict } of prove(THEOREMS, { only: ["cell.triangle-bound"] })) {
 *   console.log(id, verdict);
 * }
 * ```
 */
export async function* prove(
  theorems: readonly Theorem[],
  { only, timeoutSeconds = 60 }: ProveOptions = {},
): AsyncGenerator<Proof> {
  const solver = new Solver(timeoutSeconds);
  try {
    for (const { id, statement, method, check } of select(theorems, only)) {
      const start = performance.now();
      const outcome = await check(solver);
      yield { id, statement, method, ...outcome, seconds: (performance.now() - start) / 1000 };
    }
  } finally {
    await solver.close();
  }
}
