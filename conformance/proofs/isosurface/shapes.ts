// Rows up to the cube's symmetries. The table does not have those symmetries, since it picks apexes
// by edge number, so two rows count as one only if a symmetry really maps their triangles over.
import { CORNERS, edgeBetween, EDGES, FIRST_CENTROID } from "../../../spec/isosurface/cube.ts";
import type { Row } from "./rows.ts";

const AXIS_ORDERS = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/** For each of the cube's 48 symmetries, where each corner and each edge goes. */
export const SYMMETRIES = AXIS_ORDERS.flatMap((order) =>
  CORNERS.map((_, mirrored) => {
    const corners = CORNERS.map((place) =>
      order.reduce((sum, from, to) => sum | place[from] << to, 0) ^ mirrored
    );
    return { corners, edges: EDGES.map(({ from, to }) => edgeBetween(corners[from], corners[to])) };
  })
);

/** A name that two rows share just when a symmetry takes one's triangles to the other's. */
export function shapeOf({ triangles, link }: Pick<Row, "triangles" | "link">): string {
  const images = SYMMETRIES.map(({ corners, edges }) => {
    // A tunnel's inner vertices belong to corners; a centroid stays itself.
    const inner = (code: number) => link ? FIRST_CENTROID + corners[code - FIRST_CENTROID] : code;
    const bit = (code: number) => 1 << (code < FIRST_CENTROID ? edges[code] : inner(code));
    return triangles.map(([a, b, c]) => bit(a) | bit(b) | bit(c)).sort().join();
  });
  return `${link ? "tunnel" : "discs"} ${images.sort()[0]}`;
}

/** The first row of each shape. */
export function oneOfEachShape<T extends Pick<Row, "triangles" | "link">>(rows: T[]): T[] {
  return [...new Map(rows.toReversed().map((row) => [shapeOf(row), row])).values()].reverse();
}
