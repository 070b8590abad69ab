// A mesh made ready for the laws: welded as little as fairness needs, with its edges listed.
import type { Point } from "../../law.ts";
import type { Field } from "../field.ts";
import { DisjointSets } from "../geometry/disjoint-sets.ts";
import { type EdgeTable, edgeTable, nextCorner } from "../geometry/edge-table.ts";
import { firstAtSamePlace } from "../geometry/same-place.ts";
import type { Corners } from "../geometry/triangles.ts";
import type { Placement } from "./placement.ts";
import { onOneOuterFace } from "./places.ts";
import { weldOnGrid } from "./weld.ts";

/** Anyone's mesh, right or not. Without `indices`, each three vertices are a triangle. */
export interface AnyMesh {
  positions: ArrayLike<number>;
  indices?: ArrayLike<number>;
}

/** What the mesh laws judge. */
export interface Specimen {
  mesh: AnyMesh & { positions: Float64Array };
  /** If not, only `mesh.well-formed` can judge it, and `corners` is empty. */
  wellFormed: boolean;
  vertexCount: number;
  /** Each triangle's three vertices, after welding. */
  corners: Uint32Array;
  /** The same before welding. */
  givenCorners: Uint32Array;
  edges: EdgeTable;
  /** One side of each edge that has an odd number of triangles and is not on an outer face. */
  cracks: number[];
  placement?: Placement;
}

/**
 * Prepares a mesh in grid coordinates. If its indices leave cracks, vertices are welded: those at
 * one place, then those of one grid edge, then those beside one grid point. The first way that
 * leaves fewest cracks stands. Without a field, there are no outer faces and no grid to weld on.
 */
export function specimenOf({ positions, indices }: AnyMesh, field?: Field): Specimen {
  const mesh = { positions: new Float64Array(positions), indices };
  const wellFormed = flawsOf(mesh).next().done === true;
  const vertexCount = wellFormed ? mesh.positions.length / 3 : 0;
  const givenCorners = wellFormed && mesh.indices
    ? new Uint32Array(mesh.indices)
    : new Uint32Array(vertexCount).map((_, vertex) => vertex);

  const joinedAs = (corners: Uint32Array): Specimen => {
    const edges = edgeTable(corners, vertexCount);
    const specimen: Specimen = {
      mesh,
      wellFormed,
      vertexCount,
      corners,
      givenCorners,
      edges,
      cracks: [],
      placement: undefined,
    };
    for (let edge = 0; edge < edges.count; edge++) {
      if ((edges.starts[edge + 1] - edges.starts[edge]) % 2 === 0) continue;
      const side = edges.sides[edges.starts[edge]];
      if (!field || !onOneOuterFace(field, ...endsOf(specimen, side))) specimen.cracks.push(side);
    }
    return specimen;
  };
  const weldedBy = (twins: Uint32Array) => joinedAs(givenCorners.map((vertex) => twins[vertex]));
  const points = () => Array.from({ length: vertexCount }, (_, vertex) => pointOf(mesh, vertex));
  const ways = [
    ...mesh.indices || !wellFormed ? [() => joinedAs(givenCorners)] : [],
    () => weldedBy(firstAtSamePlace(mesh.positions)),
    ...field ? [false, true].map((ties) => () => weldedBy(weldOnGrid(field, points(), ties))) : [],
  ];
  let best = ways[0]();
  for (const way of ways.slice(1)) {
    if (best.cracks.length === 0) break;
    const next = way();
    if (next.cracks.length < best.cracks.length) best = next;
  }
  return best;
}

/** Why a mesh cannot be read as triangles in space. */
export function* flawsOf({ positions, indices }: AnyMesh): Generator<string> {
  const count = positions.length / 3;
  if (!Number.isInteger(count)) {
    yield `The ${positions.length} coordinates are no whole number of vertices.`;
  } else if ((indices?.length ?? count) % 3 !== 0) {
    yield `The ${indices?.length ?? count} ${
      indices ? "indices" : "vertices"
    } are no whole number of triangles.`;
  }
  for (let i = 0; i < positions.length; i++) {
    if (Number.isFinite(positions[i])) continue;
    yield `Vertex ${Math.floor(i / 3)} has ${"xyz"[i % 3]} = ${positions[i]}.`;
  }
  for (let i = 0; indices && i < indices.length; i++) {
    if (Number.isInteger(indices[i]) && indices[i] >= 0 && indices[i] < count) continue;
    yield `Triangle ${Math.floor(i / 3)} names vertex ${
      indices[i]
    }, but there are ${count} vertices.`;
  }
}

/** Where a vertex is. */
export function pointOf({ positions }: { positions: Float64Array }, vertex: number): Point {
  return [positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]];
}

/** Where a triangle's side begins and ends. */
export function endsOf({ mesh, corners }: Specimen, side: number): [Point, Point] {
  return [pointOf(mesh, corners[side]), pointOf(mesh, corners[nextCorner(side)])];
}

/** The corners of the triangle that begins at `corners[first]`. */
export function triangleAt({ mesh, corners }: Specimen, first: number): Corners {
  return [
    pointOf(mesh, corners[first]),
    pointOf(mesh, corners[first + 1]),
    pointOf(mesh, corners[first + 2]),
  ];
}

/** The vertices, in one set for each connected piece of the mesh. */
export function componentsOf({ corners, vertexCount }: Specimen): DisjointSets {
  const components = new DisjointSets(vertexCount);
  for (let first = 0; first < corners.length; first += 3) {
    components.join(corners[first], corners[first + 1]);
    components.join(corners[first], corners[first + 2]);
  }
  return components;
}
