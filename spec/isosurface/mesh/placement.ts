import type { Field } from "../field.ts";
import { crossingsAt, cutCellsHolding } from "./places.ts";
import { pointOf, type Specimen } from "./specimen.ts";

/** Where in the grid a specimen's vertices and triangles lie, as they were given. */
export interface Placement {
  field: Field;
  /** For each vertex, the cut edges whose crossing it is at. */
  crossings: number[][];
  /** For each triangle, the cut cells that hold it. */
  cells: number[][];
}

/** Places a specimen in a field's grid. Several laws ask, so the specimen keeps the answer. */
export function placementOf(field: Field, specimen: Specimen): Placement {
  if (specimen.placement?.field === field) return specimen.placement;
  const { mesh, vertexCount, givenCorners: corners } = specimen;
  const points = [], crossings = [], cells = [];
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    points.push(pointOf(mesh, vertex));
    crossings.push(crossingsAt(field, points[vertex]));
  }
  for (let i = 0; i < corners.length; i += 3) {
    cells.push(
      cutCellsHolding(field, points[corners[i]], points[corners[i + 1]], points[corners[i + 2]]),
    );
  }
  return specimen.placement = { field, crossings, cells };
}
