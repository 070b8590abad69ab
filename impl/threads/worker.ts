// A worker thread. Both of its ends are here, as the module starts itself.
import { parentPort, Worker, workerData } from "node:worker_threads";
import { GeocertError } from "../../spec/errors.ts";
import type { Counts } from "../isosurface/mesh-arrays.ts";
import type { Slab } from "../isosurface/planes.ts";
import { sampleTypeOf } from "../isosurface/sample-types.ts";
import { weighShared } from "./ballast.ts";
import { pack, type Parcel, unpack } from "./parcel.ts";
import { runTask, type Task } from "./task.ts";

const ROLE = "geocert extraction worker";

type Request = { parcel: Parcel; unseenBytes: number };
/** A posted error loses its class, so a refusal's code comes beside it. */
type Reply = { counts?: Counts; error?: Error; code?: string };

if (workerData === ROLE) {
  parentPort!.on("message", ({ parcel, unseenBytes }: Request) => {
    weighShared(unseenBytes);
    parentPort!.postMessage(replyTo(unpack(parcel)));
  });
  parentPort!.postMessage({});
}

function replyTo(task: Task): Reply {
  try {
    return { counts: runTask(task) };
  } catch (error) {
    return { error: error as Error, code: error instanceof GeocertError ? error.code : undefined };
  }
}

/** A thread that runs tasks in order, and holds the process open only while it is awaited. */
export class TaskWorker {
  /** It has started, and has not failed. */
  ready = false;
  readonly started: Promise<unknown>;
  // The host's own flags, such as --input-type, may not suit a module in a file.
  readonly #worker = new Worker(new URL(import.meta.url), { workerData: ROLE, execArgv: [] });
  readonly #waiting: { resolve(reply: Reply): void; reject(error: unknown): void }[] = [];
  /** Shared memory that is free to carry samples. */
  readonly #trays: SharedArrayBuffer[] = [];
  readonly #seen = new WeakSet<ArrayBufferLike>();

  constructor() {
    this.started = this.#nextReply().then(() => this.ready = true);
    // A worker that fails to start matters only to those who wait for it.
    this.started.catch(() => {});
    this.#worker.on("message", (reply) => this.#waiting.shift()!.resolve(reply));
    this.#worker.on("error", (error) => this.#fail(error));
    this.#worker.on("exit", () => this.#fail(new Error("A worker thread stopped")));
    this.#worker.unref();
  }

  /** How many tasks it has yet to finish. */
  get load(): number {
    return this.#waiting.length;
  }

  /** Whether it keeps the process alive. */
  hold(held: boolean): void {
    if (held) this.#worker.ref();
    else this.#worker.unref();
  }

  async run(task: Task): Promise<Counts> {
    const shared = task.slab.values.buffer instanceof SharedArrayBuffer;
    const slab = shared ? task.slab : this.#onTray(task.slab);
    let unseenBytes = 0;
    for (const { buffer } of [slab.values, ...Object.values(task.output?.mesh ?? {})]) {
      if (!this.#seen.has(buffer)) unseenBytes += buffer.byteLength;
      this.#seen.add(buffer);
    }
    this.#worker.postMessage({ parcel: pack({ ...task, slab }), unseenBytes } satisfies Request);
    const { counts, error, code } = await this.#nextReply();
    if (!shared) this.#trays.push(slab.values.buffer as SharedArrayBuffer);
    if (error) throw code ? new GeocertError(code, error.message) : error;
    return counts!;
  }

  stop(): void {
    this.ready = false;
    this.#worker.terminate();
  }

  /** Copies to shared memory the slices that a slab needs: its own, two under and one over. */
  #onTray(slab: Slab): Slab {
    const { values, plan: { spans: [x, y, z] } } = slab, { View } = sampleTypeOf(values);
    const firstSlice = Math.max(slab.start - 2, 0), endSlice = Math.min(slab.end + 1, z.samples);
    const area = x.samples * y.samples, part = values.subarray(firstSlice * area, endSlice * area);
    // Shared memory is copied a word at a time only between addresses that agree modulo 8.
    const skew = part.byteOffset % 8, bytes = skew + part.byteLength;
    let tray = this.#trays.pop();
    if (!tray || tray.byteLength < bytes) tray = new SharedArrayBuffer(bytes);
    const copy = new View(tray, skew, part.length);
    copy.set(part as never);
    return { ...slab, values: copy, firstSlice };
  }

  #nextReply(): Promise<Reply> {
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #fail(error: unknown): void {
    this.ready = false;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}
