import type { Mesh } from "../../spec/isosurface/types.ts";
import { type Counts, NOTHING } from "../isosurface/mesh-arrays.ts";
import { countPlanes, type Slab, writeCounted } from "../isosurface/planes.ts";

/** Work that any thread can do: count a slab, or write it into its place in a mesh. */
export interface Task {
  slab: Slab;
  output?: { mesh: Mesh; from: Counts; to: Counts };
}

/** Returns the count, if the task is to count. */
export function runTask({ slab, output }: Task): Counts {
  if (!output) return countPlanes(slab);
  writeCounted(slab, output.mesh, output.from, output.to);
  return NOTHING;
}
