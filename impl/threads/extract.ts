import { availableParallelism } from "node:os";
import { GeocertError } from "../../spec/errors.ts";
import type { Mesh, Samples } from "../../spec/isosurface/types.ts";
import { MeshBuffers } from "../isosurface/buffers.ts";
import { DRAFT_ROOM, extractIsosurface } from "../isosurface/extract.ts";
import { allocateMesh, copyMesh, NOTHING, sum, viewMesh } from "../isosurface/mesh-arrays.ts";
import { makePlan } from "../isosurface/plan.ts";
import { countPlanes, type Slab, wholeSlab, writePlanes } from "../isosurface/planes.ts";
import type { Grid, SurfaceOptions } from "../isosurface/types.ts";
import { weighShared } from "./ballast.ts";
import { withWorkers } from "./pool.ts";
import { shareOut } from "./share-out.ts";
import { runTask, type Task } from "./task.ts";
import type { TaskWorker } from "./worker.ts";

/** The options of `extractIsosurfaceInThreads`. */
export type ThreadOptions = SurfaceOptions & {
  /** How many threads work, the calling one among them. Default: all cores, where that pays. */
  threads?: number;
};

const MOST_THREADS = 256;
/** On fewer samples, messages between threads take longer than the work. */
const LEAST_SAMPLES = 2 ** 21;
/** One thread sweeps about this many samples in the time that a worker takes to start. */
const STARTING_SAMPLES = 2 ** 26;

/** Enough slabs that the threads end together, each thick enough to repay its extra plane. */
const SLABS_A_THREAD = 8;
const MOST_SLAB_PLANES = 32;

/** Not the extractor's own, which other calls may use between this job's turns. */
const draftBuffers = new MeshBuffers();
let samplesSeen = 0;

/**
 * `extractIsosurface` on several threads, with the same result byte for byte. The arrays that it
 * returns may lie in shared memory. It is quickest when the samples do too, and they must not change
 * until it is done.
 *
 * ```ts
 * import { extractIsosurfaceInThreads } from "geocert/threads";
 *
 * const values = new Float32Array(new SharedArrayBuffer(4 * 64 ** 3));
 * values.forEach((_, i) => values[i] = Math.sin(i / 5000));
 * const mesh = await extractIsosurfaceInThreads({ size: [64, 64, 64], values }, { below: 0.5 });
 * console.log(mesh.indices.length / 3);
 * ```
 */
export async function extractIsosurfaceInThreads(
  volume: Grid & { values: Samples },
  options: ThreadOptions,
): Promise<Mesh> {
  const slab = wholeSlab(makePlan(volume, options, ["threads"]), volume.values);
  const { threads, ...surface } = options;
  if (
    threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS)
  ) {
    const message =
      `\`threads\` must be a whole number from 1 to ${MOST_THREADS}, but got ${threads}`;
    throw new GeocertError("InvalidOption", message);
  }
  const count = Math.min(threads ?? threadsThatPay(volume.values.length), slab.end - slab.start);
  if (count < 2) return extractIsosurface(volume, surface);
  return await withWorkers(count - 1, async (workers) => {
    if (threads) await Promise.all(workers.map(({ started }) => started));
    return extractSlabs(split(slab, count), workers);
  });
}

function threadsThatPay(samples: number): number {
  if (samples < LEAST_SAMPLES) return 1;
  samplesSeen += samples;
  if (samplesSeen < STARTING_SAMPLES) return 1;
  return Math.min(availableParallelism(), Math.ceil(2 * samples / LEAST_SAMPLES), MOST_THREADS);
}

function split(slab: Slab, threads: number): Slab[] {
  const planes = slab.end - slab.start;
  const thickness = Math.min(Math.ceil(planes / threads / SLABS_A_THREAD), MOST_SLAB_PLANES);
  return Array.from({ length: Math.ceil(planes / thickness) }, (_, i) => {
    const start = slab.start + i * thickness;
    return { ...slab, start, end: Math.min(start + thickness, slab.end) };
  });
}

/** Counts each slab, and then writes it in place. This thread drafts its own while they fit. */
async function extractSlabs(slabs: Slab[], workers: TaskWorker[]): Promise<Mesh> {
  const { plan } = slabs[0], draft = draftBuffers.reserve(plan, DRAFT_ROOM);
  let drafted = { plane: plan.firstPlane, at: NOTHING };
  // The counts leave out what is drafted.
  const counts = await shareOut(slabs.map((slab) => ({ slab })), workers, ({ slab }) => {
    if (drafted.plane === slab.start) drafted = writePlanes(slab, draft, drafted.at);
    return countPlanes({ ...slab, start: Math.max(slab.start, drafted.plane) });
  });

  const total = counts.reduce(sum, drafted.at);
  const mesh = allocateMesh(plan, total, (bytes) => {
    weighShared(bytes);
    return new SharedArrayBuffer(bytes);
  });
  const tasks: Task[] = [{ slab: { ...slabs[0], end: slabs[0].start } }];
  let from = drafted.at;
  for (const [i, slab] of slabs.entries()) {
    if (counts[i].vertices + counts[i].triangles === 0) continue;
    const start = Math.max(slab.start, drafted.plane), to = sum(from, counts[i]);
    tasks.push({ slab: { ...slab, start }, output: { mesh, from, to } });
    from = to;
  }
  await shareOut(tasks, workers, (task) => {
    // The first task is empty, and is this thread's turn to copy its draft.
    if (task === tasks[0]) copyMesh(viewMesh(draft, NOTHING, drafted.at), mesh, NOTHING);
    return runTask(task);
  });
  return mesh;
}
