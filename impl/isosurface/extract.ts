import { GeocertError } from "../../spec/errors.ts";
import type { Mesh, Samples } from "../../spec/isosurface/types.ts";
import { MeshBuffers } from "./buffers.ts";
import { allocateMesh, copyMesh, type Counts, NOTHING, sum, viewMesh } from "./mesh-arrays.ts";
import { makePlan, type Plan } from "./plan.ts";
import { checkSamples, countPlanes, writeCounted, writePlanes } from "./planes.ts";
import { extractSampled } from "./sampled.ts";
import type { ExtractOptions, Field } from "./types.ts";

/** Room for about a million triangles, which costs nothing until it is written. */
const DRAFT_ROOM: Counts = { vertices: 400_000, triangles: 800_000 };
const draftBuffers = new MeshBuffers();

/**
 * The surface between the samples inside and outside: crack-free, manifold, and with triangles that
 * run counter-clockwise as seen from outside.
 *
 * ```ts
 * import { extractIsosurface } from "geocert";
 *
 * const values = new Int16Array(3 * 3 * 3);
 * values[13] = 100;
 * const { positions, indices } = extractIsosurface({ size: [3, 3, 3], values }, { above: 40 });
 * console.log(positions.length / 3, indices.length / 3); // an octahedron: 6 8
 * ```
 *
 * @throws {GeocertError} `InvalidVolume`, `InvalidOption`, `TooLarge` or `PrecisionLost`.
 */
export function extractIsosurface(volume: Field, options: ExtractOptions): Mesh {
  const plan = makePlan(volume, options, ["buffers"]);
  const { values } = volume, { buffers } = options;
  if (buffers !== undefined && !(buffers instanceof MeshBuffers)) {
    throw new GeocertError("InvalidOption", "`buffers` must be made by `new MeshBuffers()`");
  }
  const allocate = (counts: Counts) =>
    buffers ? viewMesh(buffers.reserve(plan, counts), NOTHING, counts) : allocateMesh(plan, counts);
  if (typeof values === "function") return extractSampled(plan, values, allocate);
  checkSamples(plan, values);
  return extractArray(plan, values, buffers?.reserve(plan, NOTHING) ?? draftArrays(plan), allocate);
}

/** Arrays that every extraction on this thread may write in, until it has a place for its result. */
export function draftArrays(plan: Plan): Mesh {
  return draftBuffers.reserve(plan, DRAFT_ROOM);
}

/**
 * Fresh memory costs more than a sweep does. So this writes as much as fits into memory that is
 * already in use, counts the rest, and allocates once.
 */
function extractArray(
  plan: Plan,
  values: Samples,
  draft: Mesh,
  allocate: (counts: Counts) => Mesh,
): Mesh {
  const { firstPlane, endPlane } = plan;
  const drafted = writePlanes(plan, values, { plane: firstPlane, at: NOTHING }, endPlane, draft);
  const total = sum(drafted.at, countPlanes(plan, values, drafted.plane, endPlane));
  const mesh = allocate(total);
  const moved = mesh.positions.buffer !== draft.positions.buffer ||
    mesh.indices.buffer !== draft.indices.buffer;
  if (moved) copyMesh(viewMesh(draft, NOTHING, drafted.at), mesh, NOTHING);
  writeCounted(plan, values, drafted, { plane: endPlane, at: total }, mesh);
  return mesh;
}
