// Ways to tell that two vertices are meant as one, for code that does not share them by index.
import type { Point } from "../../law.ts";
import type { Field } from "../field.ts";
import { firstAtSamePlace } from "../geometry/same-place.ts";
import { crossingsAt, gap, isNearWhole, SLACK } from "./places.ts";

/** No right mesh has as many vertices on one element; the limit keeps wrong ones cheap. */
const MOST_ON_ELEMENT = 64;

/** The middle of the smallest grid point, edge, face or cell that holds a point. */
function elementOf(point: Point): number[] {
  return point.map((x) => isNearWhole(x) ? Math.round(x) : Math.floor(x) + 0.5);
}

/** The same, but a point beside a grid point belongs to the edge along which it lies. */
function edgeOrElementOf(point: Point): number[] {
  const element = elementOf(point);
  const offsets = point.map((x, k) => Math.abs(x - element[k]));
  const axis = offsets.indexOf(Math.max(...offsets));
  if (element.every(Number.isInteger) && offsets[axis] > 0) {
    element[axis] = Math.floor(point[axis]) + 0.5;
  }
  return element;
}

/**
 * For each vertex, the first one on the same element of the grid that could be meant as the same.
 * With `gridPoints`, all those beside one grid point are, as at a tie.
 */
export function weldOnGrid(field: Field, points: Point[], gridPoints: boolean): Uint32Array {
  const elements = firstAtSamePlace(points.flatMap(gridPoints ? elementOf : edgeOrElementOf));
  const kept = new Map<number, number[]>();
  return elements.map((element, vertex) => {
    const others = kept.get(element) ?? [];
    const twin = others.find((other) => couldBeOne(field, points[other], points[vertex]));
    if (twin !== undefined) return twin;
    if (others.length < MOST_ON_ELEMENT) kept.set(element, [...others, vertex]);
    return vertex;
  });
}

/** Points farther apart than this leave a gap that rounding cannot explain. */
function couldBeOne(field: Field, a: Point, b: Point): boolean {
  return gap(a, b) <= 2 * SLACK ||
    crossingsAt(field, a).some((edge) => crossingsAt(field, b).includes(edge));
}
