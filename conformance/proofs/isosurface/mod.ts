import type { Theorem } from "../theorem.ts";
import { CELL_THEOREMS } from "./cells.ts";
import { DECIDER_THEOREMS } from "./decider.ts";
import { EMBEDDING_THEOREMS } from "./embedding.ts";
import { fourCells } from "./four-cells.ts";
import { LOCAL_THEOREMS } from "./local-facts.ts";
import { SADDLE_THEOREMS } from "./saddle.ts";

export const ISOSURFACE_THEOREMS: Theorem[] = [
  ...CELL_THEOREMS,
  ...LOCAL_THEOREMS,
  fourCells,
  ...SADDLE_THEOREMS,
  ...DECIDER_THEOREMS,
  ...EMBEDDING_THEOREMS,
];
