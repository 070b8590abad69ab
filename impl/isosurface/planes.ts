// Sweeps a range of planes of a volume that is all in memory.
import { GeocertError } from "../../spec/errors.ts";
import type { Mesh, Samples } from "../../spec/isosurface/types.ts";
import { checkCounts, type Counts, countsOf, fits, NOTHING, sum } from "./mesh-arrays.ts";
import type { Plan } from "./plan.ts";
import { sampleTypeOf } from "./sample-types.ts";
import { Sweep } from "./sweep.ts";

/** How far a sweep has come: the next plane, and the place in the mesh where its part starts. */
export interface Progress {
  plane: number;
  at: Counts;
}

/** Refuses samples that do not fill the grid. */
export function checkSamples({ spans }: Plan, values: Samples): void {
  sampleTypeOf(values);
  const size = spans.map(({ samples }) => samples), count = size[0] * size[1] * size[2];
  if (values.length === count) return;
  throw new GeocertError(
    "InvalidVolume",
    `A volume of ${size.join("×")} needs ${count} samples, but got ${values.length}`,
  );
}

/** Writes planes up to `end` into a mesh, and stops at the first that does not fit. */
export function writePlanes(
  plan: Plan,
  values: Samples,
  from: Progress,
  end: number,
  mesh: Mesh,
): Progress {
  const room = countsOf(mesh);
  let { at } = from;
  const plane = visitPlanes(plan, values, from.plane, end, (sweep, added) => {
    const next = sum(at, added);
    if (!fits(next, room)) return false;
    sweep.emit(mesh, at);
    at = next;
    return true;
  });
  return { plane, at };
}

/** What the planes from `start` up to `end` add to the mesh. */
export function countPlanes(plan: Plan, values: Samples, start: number, end: number): Counts {
  let total = NOTHING;
  visitPlanes({ ...plan, normals: false }, values, start, end, (_, added) => {
    checkCounts(total = sum(total, added));
    return true;
  });
  return total;
}

/** Writes planes that have been counted, and so must end at the place `to`. */
export function writeCounted(
  plan: Plan,
  values: Samples,
  from: Progress,
  to: Progress,
  mesh: Mesh,
): void {
  const { plane, at } = writePlanes(plan, values, from, to.plane, mesh);
  if (plane === to.plane && fits(at, to.at) && fits(to.at, at)) return;
  throw new GeocertError("InvalidVolume", "The samples changed while they were being read");
}

/** Returns the plane that `visit` declined, or `end`. */
function visitPlanes(
  plan: Plan,
  values: Samples,
  start: number,
  end: number,
  visit: (sweep: Sweep, added: Counts) => boolean,
): number {
  if (start >= end) return end;
  // The first layer also uses the vertices of the plane under it.
  const sweep = new Sweep(plan, sampleTypeOf(values), Math.max(start - 1, plan.firstPlane));
  let plane = sweep.plane;
  for (; plane < end; plane++) {
    while (sweep.hungry) sweep.load(values, sweep.slice);
    const added = sweep.survey();
    if (plane < start) sweep.skip();
    else if (!visit(sweep, added)) break;
  }
  sweep.close();
  return plane;
}
