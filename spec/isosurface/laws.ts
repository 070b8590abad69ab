import type { Law, Violation } from "../law.ts";
import { cellCrackFree } from "./cell/crack-free.ts";
import { cellCycleLinks } from "./cell/cycle-links.ts";
import { cellMaskIgnored } from "./cell/mask-ignored.ts";
import type { Cell, CellPair } from "./cell/segments.ts";
import { cellTriangleBound } from "./cell/triangle-bound.ts";
import { cellTwoCellManifold } from "./cell/two-cell-manifold.ts";
import type { Field } from "./field.ts";
import { meshCrackFree } from "./mesh/crack-free.ts";
import { meshEmbedded } from "./mesh/embedded.ts";
import { meshFaceTopology } from "./mesh/face-topology.ts";
import { meshManifold } from "./mesh/manifold.ts";
import { meshNondegenerate } from "./mesh/nondegenerate.ts";
import { meshOnSurface } from "./mesh/on-surface.ts";
import { meshOriented } from "./mesh/oriented.ts";
import { meshSharedVertices } from "./mesh/shared-vertices.ts";
import { type AnyMesh, type Specimen, specimenOf } from "./mesh/specimen.ts";
import { meshTriangleBound } from "./mesh/triangle-bound.ts";
import { meshWellFormed } from "./mesh/well-formed.ts";
import { tableCompanions } from "./table/companions.ts";
import { tableWellFormed } from "./table/well-formed.ts";
import { meshTrilinearTopology } from "./trilinear/law.ts";
import type { CellTable } from "./types.ts";

export {
  cellCrackFree,
  cellCycleLinks,
  cellMaskIgnored,
  cellTriangleBound,
  cellTwoCellManifold,
  meshCrackFree,
  meshEmbedded,
  meshFaceTopology,
  meshManifold,
  meshNondegenerate,
  meshOnSurface,
  meshOriented,
  meshSharedVertices,
  meshTriangleBound,
  meshTrilinearTopology,
  meshWellFormed,
  tableCompanions,
  tableWellFormed,
};

/** The laws of one row of a cell table. */
export const CELL_LAWS: Law<Cell, CellTable>[] = [
  cellCycleLinks,
  cellMaskIgnored,
  cellTriangleBound,
];

/** The laws of two neighbouring rows. */
export const CELL_PAIR_LAWS: Law<CellPair, CellTable>[] = [cellCrackFree, cellTwoCellManifold];

/** The laws of a mesh, up to the level `faces`. */
export const MESH_LAWS: Law<Field, Specimen>[] = [
  meshWellFormed,
  meshCrackFree,
  meshOriented,
  meshOnSurface,
  meshManifold,
  meshTriangleBound,
  meshSharedVertices,
  meshNondegenerate,
  meshEmbedded,
  meshFaceTopology,
];

/**
 * The first violation of each law that a mesh in grid coordinates breaks, by the law's id.
 *
 * ```ts
 * import { extractIsosurface } from "geocert";
 * import { fieldOf, judgeMesh } from "geocert/spec";
 *
 * const volume = { size: [2, 2, 2], values: Int8Array.of(-1, 1, 1, 1, 1, 1, 1, 1) } as const;
 * judgeMesh(fieldOf({ ...volume, iso: 0 }), extractIsosurface(volume, { below: 0 })); // {}
 * ```
 */
export function judgeMesh(
  field: Field,
  mesh: AnyMesh,
  laws = MESH_LAWS,
): Record<string, Violation> {
  const specimen = specimenOf(mesh, field);
  const broken: Record<string, Violation> = {};
  for (const law of specimen.wellFormed ? laws : [meshWellFormed]) {
    const [violation] = law.violations(field, specimen);
    if (violation) broken[law.id] = violation;
  }
  return broken;
}
