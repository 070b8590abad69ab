import type { Theorem } from "../theorem.ts";
import { SADDLE_THEOREMS } from "./saddle.ts";

export const ISOSURFACE_THEOREMS: Theorem[] = [...SADDLE_THEOREMS];
