import type { Theorem } from "../theorem.ts";
import { ROUNDING_THEOREMS } from "./rounding.ts";

export const INTERSECTION_THEOREMS: Theorem[] = [...ROUNDING_THEOREMS];
