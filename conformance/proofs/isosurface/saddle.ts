import { lemma } from "../lemma.ts";
import type { Theorem } from "../theorem.ts";

// A face's inside corners, `a` and `c`, lie on one diagonal, and `b` and `d` on the other.
const AMBIGUOUS = ["a < iso && c < iso", "b >= iso && d >= iso"];

const denominator = lemma({
  id: "decider.denominator",
  statement: "On an ambiguous face, the bilinear saddle's denominator is never zero.",
  arithmetic: "real",
  forAll: "a b c d iso",
  given: AMBIGUOUS,
  claim: "a - b + c - d < 0",
  twin: { without: AMBIGUOUS[1] },
});

export const SADDLE_THEOREMS: Theorem[] = [denominator];
