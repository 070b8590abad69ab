export { type Cell, type CellPair, cellPairs, distinctMasks } from "./cell/segments.ts";
export * from "./cube.ts";
export { type Convention, type Field, fieldOf, type Grid, outsideIs, type Side } from "./field.ts";
export * from "./laws.ts";
export { SLACK } from "./mesh/places.ts";
export { type AnyMesh, type Specimen, specimenOf } from "./mesh/specimen.ts";
export { referenceExtract, type ReferenceOptions } from "./reference.ts";
export { cornerValues, trilinearSheets } from "./trilinear/sheets.ts";
export type * from "./types.ts";
