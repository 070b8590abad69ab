import type { Theorem } from "../theorem.ts";

export const INTERSECTION_THEOREMS: Theorem[] = [];
