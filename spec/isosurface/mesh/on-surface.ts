import type { Law } from "../../law.ts";
import {
  crossingOf,
  type Field,
  forEachSpanning,
  isCutCell,
  placeOfCrossing,
  placeOfSample,
} from "../field.ts";
import {
  crossingsAt,
  cutCellsHolding,
  EDGE_EXTENTS,
  elementsHolding,
  spellPoint,
} from "./places.ts";
import { componentsOf, pointOf, type Specimen } from "./specimen.ts";

export const meshOnSurface: Law<Field, Specimen> = {
  id: "mesh.on-surface",
  statement: "Each cut grid edge has a vertex at its linear crossing, which a triangle uses; " +
    "every component has such a vertex; and each triangle lies in one cut cell.",
  *violations(field, specimen) {
    const { mesh, corners, givenCorners } = specimen;
    const components = componentsOf(specimen);
    const seen = new Uint8Array(specimen.vertexCount);
    const met = new Set<number>(), anchored = new Set<number>();
    givenCorners.forEach((vertex, corner) => {
      if (seen[vertex]) return;
      seen[vertex] = 1;
      for (const edge of crossingsAt(field, pointOf(mesh, vertex))) {
        met.add(edge);
        anchored.add(components.find(corners[corner]));
      }
    });

    for (const axis of [0, 1, 2]) {
      for (const sample of unmetEdges(field, axis, met)) {
        const point = placeOfCrossing(field, sample, axis);
        yield {
          message: `No triangle has a vertex at the crossing ${spellPoint(point)}.`,
          at: [point],
        };
      }
    }
    for (let first = 0; first < corners.length; first += 3) {
      const a = pointOf(mesh, givenCorners[first]), b = pointOf(mesh, givenCorners[first + 1]);
      const c = pointOf(mesh, givenCorners[first + 2]);
      const component = components.find(corners[first]);
      if (cutCellsHolding(field, a, b, c).length === 0) {
        const message = `The triangle ${
          [a, b, c].map(spellPoint).join(" ")
        } lies in no one cut cell.`;
        yield { message, at: [a, b, c] };
      } else if (!anchored.has(component)) {
        anchored.add(component);
        yield {
          message: `The piece of surface at ${spellPoint(a)} touches no crossing.`,
          at: [a, b, c],
        };
      }
    }
  },
};

function unmetEdges(field: Field, axis: number, met: Set<number>): number[] {
  const { higher, values, iso } = field, stride = field.strides[axis];
  const unmet: number[] = [];
  forEachSpanning(field, [axis], (start) => {
    const end = start + stride;
    if (higher[start] === higher[end] || met.has(3 * start + axis)) return;
    const tie = values[start] === iso ? start : values[end] === iso ? end : -1;
    const onTie = tie >= 0 && crossingOf(field, start, axis) !== 0.5;
    if (!onTie || boundsASolid(field, tie)) unmet.push(start);
  });
  return unmet;
}

/**
 * Where ties alone make up one side, it may have no thickness, and dropping its triangles is right.
 * The surface must pass through a tie only if its side goes on: to a neighbour that is no tie, or
 * through a whole cell.
 */
function boundsASolid(field: Field, tie: number): boolean {
  const { higher, values, iso, strides } = field;
  const place = placeOfSample(field, tie);
  const neighbours = EDGE_EXTENTS.flatMap((extent, axis) =>
    elementsHolding(field, extent, place).map((start) =>
      start === tie ? tie + strides[axis] : start
    )
  );
  return neighbours.some((other) => higher[other] === higher[tie] && values[other] !== iso) ||
    elementsHolding(field, [1, 1, 1], place).some((cell) => !isCutCell(field, cell));
}
