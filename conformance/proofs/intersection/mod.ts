import type { Theorem } from "../theorem.ts";
import { BLEND_THEOREMS } from "./blends.ts";
import { CALCULUS_THEOREMS } from "./calculus.ts";
import { CLIPPING_THEOREMS } from "./clipping.ts";
import { KRAWCZYK_THEOREMS } from "./krawczyk.ts";
import { ROUNDING_THEOREMS } from "./rounding.ts";
import { SEARCH_THEOREMS } from "./search.ts";

export const INTERSECTION_THEOREMS: Theorem[] = [
  ...ROUNDING_THEOREMS,
  ...BLEND_THEOREMS,
  ...CLIPPING_THEOREMS,
  ...CALCULUS_THEOREMS,
  ...KRAWCZYK_THEOREMS,
  ...SEARCH_THEOREMS,
];
