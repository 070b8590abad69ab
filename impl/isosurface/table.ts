// The Marching Cubes table, derived: segments on faces, cycles of segments, fans over cycles.
import { GeocertError } from "../../spec/errors.ts";
import { commonFace, FACES, FIRST_CENTROID, isInside } from "../../spec/isosurface/cube.ts";
import type { Triangle } from "../../spec/isosurface/types.ts";

/** A directed piece of the surface's outline on a face, from one cut edge to another. */
export type Segment = readonly [entry: number, exit: number];

/** Cut edges in the order that the surface's outline passes them. */
export type Cycle = readonly number[];

/**
 * One segment for each run of inside corners round a face. An ambiguous face has two runs, and
 * swapping their exits joins them.
 */
export function faceSegments(caseIndex: number, face: number, joined: boolean): Segment[] {
  const { corners, edges } = FACES[face];
  const inside = (i: number) => isInside(caseIndex, corners[i % 4]);
  const start = [0, 1, 2, 3].find((i) => !inside(i)) ?? 0;
  const walk = [start, start + 1, start + 2, start + 3];
  const entries = walk.filter((i) => !inside(i) && inside(i + 1));
  const exits = walk.filter((i) => inside(i) && !inside(i + 1));
  if (joined) exits.reverse();
  return entries.map((entry, run) => [edges[entry % 4], edges[exits[run] % 4]]);
}

/** The segments on all six faces. */
export function cellSegments(caseIndex: number, mask: number): Segment[] {
  return FACES.flatMap((_, face) => faceSegments(caseIndex, face, (mask >> face & 1) === 1));
}

/** The cycles that segments form, in the order of their lowest edges, each starting there. */
export function linkCycles(segments: readonly Segment[]): Cycle[] {
  const next = new Map(segments);
  const cycles: Cycle[] = [];
  while (next.size > 0) {
    const cycle: number[] = [];
    for (let edge = Math.min(...next.keys()); next.has(edge);) {
      cycle.push(edge);
      const following = next.get(edge)!;
      next.delete(edge);
      edge = following;
    }
    cycles.push(cycle);
  }
  return cycles;
}

/** The outlines of the surface in a cell. */
export function cellCycles(caseIndex: number, mask: number): Cycle[] {
  return linkCycles(cellSegments(caseIndex, mask));
}

/**
 * The first place in a cycle none of whose chords lies in a face, or −1. Only a cell that has both
 * of a chord's edges can draw it, so no neighbour shares a chord of this apex.
 */
export function safeApex(cycle: Cycle): number {
  return cycle.findIndex((apex, at) => {
    const chordEnds = startingAt(cycle, at).slice(2, -1);
    return chordEnds.every((end) => commonFace(apex, end) < 0);
  });
}

/** Triangles that fill a cycle from the edge at place `apex`. */
export function apexFan(cycle: Cycle, apex: number): Triangle[] {
  const [first, ...rest] = startingAt(cycle, apex);
  return rest.slice(1).map((edge, i) => [first, rest[i], edge]);
}

/** Triangles that fill a cycle from a vertex inside the cell, which has code `centroid`. */
export function centroidFan(cycle: Cycle, centroid: number): Triangle[] {
  return cycle.map((edge, i) => [centroid, edge, cycle[(i + 1) % cycle.length]]);
}

/** Fans each cycle from the place that `apexOf` picks, or from its centroid where that is −1. */
export function fanCycles(
  cycles: readonly Cycle[],
  apexOf: (cycle: Cycle) => number = safeApex,
): Triangle[] {
  let centroid = FIRST_CENTROID;
  return cycles.flatMap((cycle) => {
    const apex = apexOf(cycle);
    return apex < 0 ? centroidFan(cycle, centroid++) : apexFan(cycle, apex);
  });
}

/**
 * The triangles of one cell, counter-clockwise from outside. Codes 0 to 11 name the cube's edges,
 * and 12 names the centroid of the crossings that it is joined to.
 *
 * ```ts
 * import { cellTriangles } from "geocert";
 *
 * console.log(cellTriangles(1, 0)); // [[0, 4, 8]]
 * ```
 *
 * @param caseIndex Bit i is set when corner (i & 1, i >> 1 & 1, i >> 2 & 1) is inside.
 * @param mask Bit axis * 2 + side is set when that face joins its two inside corners.
 */
export function cellTriangles(caseIndex: number, mask: number): Triangle[] {
  if (caseIndex !== (caseIndex & 255) || mask !== (mask & 63)) {
    throw new GeocertError(
      "InvalidCell",
      `A case runs from 0 to 255 and a mask from 0 to 63, but got ${caseIndex} and ${mask}`,
    );
  }
  return fanCycles(cellCycles(caseIndex, mask));
}

function startingAt(cycle: Cycle, place: number): number[] {
  return [...cycle.slice(place), ...cycle.slice(0, place)];
}
