// Names the usual slips: a slip explains a failure when undoing it makes the law hold.
import { type Field, fieldOf } from "../../../spec/isosurface/field.ts";
import {
  judgeMesh,
  meshOnSurface,
  meshOriented,
  meshSharedVertices,
} from "../../../spec/isosurface/laws.ts";
import type { AnyMesh, Specimen } from "../../../spec/isosurface/mesh/specimen.ts";
import type { Point } from "../../../spec/law.ts";

/** Each trial judges the whole mesh again. */
const MOST_VERTICES = 20_000;

const AXIS_ORDERS = [[2, 1, 0], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1]];

/** Words for the slip that explains why a mesh breaks a law, if a usual one does. */
export function diagnose(
  field: Field,
  { mesh, wellFormed, vertexCount }: Specimen,
  law: string,
): string | undefined {
  if (law === meshSharedVertices.id) {
    return "Vertices are not shared between cells. Each cell computes its own copy, and interpolating " +
      "an edge from opposite ends rounds differently.";
  }
  if (!wellFormed || vertexCount > MOST_VERTICES) return undefined;
  if (law === meshOriented.id) {
    const normals = field.convention.normals === "higher" ? "lower" : "higher";
    return holds({ ...field, convention: { ...field.convention, normals } }, mesh, [
        meshOnSurface,
        meshOriented,
      ])
      ? "The mesh is inside out: every triangle is wound the other way."
      : undefined;
  }
  if (holds(field, mesh)) return undefined;
  for (const [words, otherField, undo] of slipsOf(field)) {
    if (holds(otherField, undo ? moved(mesh, undo) : mesh)) return words;
  }
  return undefined;
}

type Slip = [words: string, field: Field, undo?: (point: Point, axis: number) => number];

function* slipsOf(field: Field): Generator<Slip> {
  const { size, iso, convention } = field;
  if (iso !== 0) {
    yield [
      "The isovalue is ignored: this is the surface at 0.",
      fieldOf({ ...field, iso: 0 }, convention),
    ];
  }
  if (iso !== 0) {
    yield [
      "The isovalue's sign is lost or reversed.",
      fieldOf({ ...field, iso: -iso }, convention),
    ];
  }
  for (
    const [offset, amount] of [[0.5, "half a cell"], [-0.5, "half a cell"], [1, "one cell"], [
      -1,
      "one cell",
    ]] as const
  ) {
    const words =
      `The mesh is offset by ${amount} (${offset}) along every axis. Sample (i, j, k) ` +
      "sits at (i, j, k); a reply in other coordinates gives its origin.";
    yield [words, field, (point, k) => point[k] - offset];
  }
  for (const order of AXIS_ORDERS) {
    const words = `The axes are swapped: x, y and z come out as ${
      order.map((k) => "xyz"[k]).join(", ")
    }.`;
    yield [`${words} Values are sent x fastest.`, field, (point, k) => point[order[k]]];
  }
  const reversed = [size[2], size[1], size[0]] as const;
  yield [
    "The axes are swapped: values are read z fastest, but they are sent x fastest.",
    fieldOf({ ...field, size: reversed }, convention),
    (point, k) => point[2 - k],
  ];
  yield [
    "Coordinates run from 0 to 1. A reply in other coordinates gives its spacing.",
    field,
    (point, k) => point[k] * (size[k] - 1),
  ];
  yield [
    'Vertices sit at the middles of edges. If that is meant, say "vertices":"midpoint" in hello.',
    { ...field, convention: { ...convention, vertices: "midpoint" } },
  ];
}

function holds(field: Field, mesh: AnyMesh, laws = [meshOnSurface]): boolean {
  return Object.keys(judgeMesh(field, mesh, laws)).length === 0;
}

function moved(
  { positions, indices }: AnyMesh,
  undo: (point: Point, axis: number) => number,
): AnyMesh {
  const undone = Array.from(positions, (_, i) => {
    const first = i - i % 3;
    return undo([positions[first], positions[first + 1], positions[first + 2]], i % 3);
  });
  return { positions: undone, indices };
}
