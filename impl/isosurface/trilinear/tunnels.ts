// Tunnels, as further rows of the table.
//
// The surface's outlines cut the cell's boundary into patches. A tunnel joins two patches of one
// side, and between them lies a ring-shaped patch of the other side: the band. The tunnel's wall is
// the band itself, triangulated on the faces, with its corners then drawn halfway to the centre.
//
// So the wall is embedded wherever the crossings lie. Seen from the centre, no vertex has moved:
// the triangles still tile the band, and each ray meets the wall at most once. Every chord has an
// end at a drawn corner, so the wall touches the faces only in its outlines.
import {
  CORNERS,
  EDGES,
  FACES,
  FIRST_CENTROID,
  isCut,
  isInside,
} from "../../../spec/isosurface/cube.ts";
import type { Triangle } from "../../../spec/isosurface/types.ts";
import { cellTriangles } from "../table.ts";
import { type Link, LINKS } from "./exact-link.ts";

/** Corners that the cell's boundary connects. */
type Patch = readonly number[];

/** Where a band's corner is drawn to, in the cell. Float32 holds it exactly. */
export function waistPoint(corner: number): number[] {
  return CORNERS[corner].map((coordinate) => 1 / 4 + coordinate / 2);
}

/**
 * All the triangles of a cell that has this link, or nothing if the link makes no tunnel there.
 * Codes 0 to 11 name edges, and 12 + c names the cell's own vertex at `waistPoint(c)`.
 */
export function tunnelTriangles(
  caseIndex: number,
  mask: number,
  link: number,
): Triangle[] | undefined {
  const band = LINKS[link] && findBand(caseIndex, mask, LINKS[link]);
  if (!band) return undefined;
  const wall = FACES.flatMap((_, face) => bandPolygons(caseIndex, mask, face, band)).flatMap(fan);
  const outlines = new Set(wall.flat());
  return [
    // Counter-clockwise from outside the cell, a triangle faces the band.
    ...isInside(caseIndex, band[0]) ? wall.map(([a, b, c]): Triangle => [a, c, b]) : wall,
    ...cellTriangles(caseIndex, mask).filter((triangle) => !outlines.has(triangle[1])),
  ];
}

function findBand(caseIndex: number, mask: number, { pillars, inside }: Link): Patch | undefined {
  const ends = pillars.map((p) => [p, p + 4].find((end) => isInside(caseIndex, end) === inside));
  if (ends.includes(undefined)) return undefined;
  const patches = cornerPatches(caseIndex, mask);
  const [first, second] = ends.map((end) => patches[end!]);
  // Slices across any axis would show the tunnel, so the patches hold diagonal pillars along each.
  const diagonalAlong = (axis: number) =>
    first.some((a) => second.some((b) => (a ^ b | 1 << axis) === 7));
  if (first === second || ![0, 1, 2].every(diagonalAlong)) return undefined;
  const borders = (a: Patch, b: Patch) =>
    a.some((corner) => [1, 2, 4].some((step) => b.includes(corner ^ step)));
  return patches.find((patch) =>
    patch !== first && patch !== second && borders(patch, first) && borders(patch, second)
  );
}

/** The patch of each corner. */
function cornerPatches(caseIndex: number, mask: number): Patch[] {
  const patches = CORNERS.map((_, corner): Patch => [corner]);
  const join = (a: number, b: number) => {
    if (patches[a] === patches[b] || isInside(caseIndex, a) !== isInside(caseIndex, b)) return;
    const both = [...patches[a], ...patches[b]];
    for (const corner of both) patches[corner] = both;
  };
  for (const { from, to } of EDGES) join(from, to);
  for (const [face, { corners }] of FACES.entries()) {
    for (const i of [0, 1]) {
      if (spansFace(caseIndex, mask, face, corners[i])) join(corners[i], corners[i + 2]);
    }
  }
  return patches;
}

/** Whether a face holds only one piece of the side that this corner is on. */
function spansFace(caseIndex: number, mask: number, face: number, corner: number): boolean {
  const ambiguous = FACES[face].edges.every((edge) => isCut(caseIndex, edge));
  return !ambiguous || isInside(caseIndex, corner) === ((mask >> face & 1) === 1);
}

/** The band's convex pieces on a face, counter-clockwise from outside. */
function bandPolygons(caseIndex: number, mask: number, face: number, band: Patch): number[][] {
  const { corners, edges } = FACES[face];
  const pieces = corners.flatMap((corner, i) => {
    if (!band.includes(corner)) return [];
    const crossing = (edge: number) => isCut(caseIndex, edge) ? [edge] : [];
    return [[...crossing(edges[(i + 3) % 4]), FIRST_CENTROID + corner, ...crossing(edges[i])]];
  });
  if (pieces.length === 0) return [];
  return spansFace(caseIndex, mask, face, band[0]) ? [pieces.flat()] : pieces;
}

/** Fans a polygon from a corner: of three in a row, from the middle one, which keeps symmetry. */
function fan(polygon: number[]): Triangle[] {
  const at = (i: number) => polygon[i % polygon.length];
  const isCorner = (i: number) => at(i) >= FIRST_CENTROID;
  const places = [...polygon.keys()].filter(isCorner);
  const apex = places.find((i) => isCorner(i + 1) && isCorner(i + polygon.length - 1)) ?? places[0];
  return polygon.slice(2).map((_, i) => [at(apex), at(apex + i + 1), at(apex + i + 2)]);
}
