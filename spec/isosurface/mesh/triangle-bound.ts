import type { Law } from "../../law.ts";
import { MAX_TRIANGLES } from "../cell/triangle-bound.ts";
import { type Field, placeOfSample } from "../field.ts";
import { cutCellsHolding, spellPoint } from "./places.ts";
import { type Specimen, triangleAt } from "./specimen.ts";

export const meshTriangleBound: Law<Field, Specimen> = {
  id: "mesh.triangle-bound",
  statement: "No cell holds more than 12 triangles.",
  *violations(field, specimen) {
    const counts = new Map<number, number>();
    for (let first = 0; first < specimen.corners.length; first += 3) {
      const cells = cutCellsHolding(field, ...triangleAt(specimen, first));
      // A triangle in a face could be either neighbour's, so it proves nothing against one.
      if (cells.length === 1) counts.set(cells[0], (counts.get(cells[0]) ?? 0) + 1);
    }
    for (const [cell, count] of counts) {
      if (count <= MAX_TRIANGLES) continue;
      const [x, y, z] = placeOfSample(field, cell);
      const message = `The cell at ${spellPoint([x, y, z])} holds ${count} triangles.`;
      yield { message, at: [[x + 0.5, y + 0.5, z + 0.5]] };
    }
  },
};
