import type { Mesh, Samples } from "../../spec/isosurface/types.ts";
import { exactJoin } from "./exact-face.ts";
import { Kernel, type Referee } from "./kernel/kernel.ts";
import { aligned, configure, pointsAlong } from "./kernel/settings.ts";
import type { Counts } from "./mesh-arrays.ts";
import type { Plan } from "./plan.ts";
import type { SampleType } from "./sample-types.ts";
import { exactLink } from "./trilinear/exact-link.ts";

/** Vector loops read and write past the end of an array by less than this. */
const OVERRUN = 512;

/**
 * Drives the kernel up the planes of a volume. Every interface is this one loop: `load` slices while
 * it is `hungry`, `survey` the next plane and the layer under it, then `emit` them.
 */
export class Sweep implements Referee {
  /** The plane to survey next. */
  plane: number;
  /** The slice to load next. */
  slice: number;

  readonly #plan: Plan;
  readonly #type: SampleType;
  readonly #kernel: Kernel;
  readonly #start: number;
  readonly #width: number;
  readonly #sliceBytes: number;
  /** Where the last few slices are: two, or four to give normals. */
  readonly #ring: number[];
  /** Where a slice waits for the kernel to make room round it for caps; 0 if it needs none. */
  readonly #porch: number;
  readonly #output: number;
  #samples?: Samples;
  #surveyed: Counts = { vertices: 0, triangles: 0 };

  /** The first plane, `start`, is surveyed with no layer under it. */
  constructor(plan: Plan, type: SampleType, start: number) {
    const [x, y] = plan.spans, bytes = type.View.BYTES_PER_ELEMENT;
    this.#plan = plan;
    this.#type = type;
    this.#kernel = Kernel.acquire(this);
    this.plane = this.#start = start;
    this.slice = start === plan.firstPlane ? 0 : Math.max(start - Number(plan.normals), 0);
    this.#width = pointsAlong(x);
    this.#sliceBytes = x.samples * y.samples * bytes;

    const free = configure(this.#kernel, plan, type);
    const planeBytes = this.#width * pointsAlong(y) * bytes;
    const slotBytes = aligned(planeBytes + this.#width * bytes + OVERRUN);
    this.#ring = (plan.normals ? [0, 1, 2, 3] : [0, 1]).map((slot) => free + slot * slotBytes);
    const ringEnd = free + this.#ring.length * slotBytes;
    this.#porch = planeBytes > this.#sliceBytes ? ringEnd : 0;
    this.#output = this.#porch ? ringEnd + slotBytes : ringEnd;
    this.#kernel.reach(this.#output);
  }

  /** Whether the next plane needs another slice. */
  get hungry(): boolean {
    const { normals, spans } = this.#plan;
    return this.slice <= this.plane + Number(normals) && this.slice < spans[2].samples;
  }

  /** Takes in the next slice, which is number `index` of those in `values`. */
  load(values: Samples, index: number): void {
    const from = values.byteOffset + index * this.#sliceBytes;
    const source = new Uint8Array(values.buffer, from, this.#sliceBytes);
    const slot = this.slice++ & this.#ring.length - 1;
    const address = inStep(this.#porch || this.#ring[slot], from);
    this.#kernel.bytes.set(source, address);
    if (this.#porch) this.#kernel.exports.spread(address, this.#ring[slot]);
    else this.#ring[slot] = address;
  }

  /** Moves up one plane, and counts what it adds to the mesh. */
  survey(): Counts {
    const { exports } = this.#kernel, plane = this.plane++;
    const z = this.#plan.spans[2].offset + plane;
    const vertices = exports.survey(this.#address(-1), this.#address(0), z, plane > this.#start);
    return this.#surveyed = { vertices, triangles: exports.surveyedTriangles() };
  }

  /** How many of the surveyed vertices lie in the plane itself. They come last. */
  get verticesInPlane(): number {
    return this.#kernel.exports.surveyedInPlane();
  }

  /** Writes what was surveyed at a place in a mesh, just after the vertices of the plane before. */
  emit({ positions, normals, indices }: Mesh, at: Counts): void {
    const { vertices, triangles } = this.#surveyed, kernel = this.#kernel;
    if (vertices === 0 && triangles === 0) return;
    const vertexBytes = 3 * positions.BYTES_PER_ELEMENT;
    const positionsTo = positions.byteOffset + at.vertices * vertexBytes;
    const indicesTo = indices.byteOffset + 12 * at.triangles;
    const normalsTo = normals ? normals.byteOffset + 12 * at.vertices : 0;
    const positionsFrom = inStep(this.#output, positionsTo);
    const indicesFrom = inStep(positionsFrom + vertices * vertexBytes + OVERRUN, indicesTo);
    const normalsFrom = inStep(indicesFrom + 12 * triangles + OVERRUN, normalsTo);
    const spare = normalsFrom + (normals ? 12 * vertices + OVERRUN : 0);
    kernel.reach(spare + 12 * triangles + OVERRUN);

    if (normals) kernel.exports.setNeighbours(this.#address(-2), this.#address(1));
    kernel.exports.emit(positionsFrom, normals ? normalsFrom : 0, indicesFrom, spare, at.vertices);
    this.#copyOut(positionsFrom, vertices * vertexBytes, positions.buffer, positionsTo);
    this.#copyOut(indicesFrom, 12 * triangles, indices.buffer, indicesTo);
    if (normals) this.#copyOut(normalsFrom, 12 * vertices, normals.buffer, normalsTo);
  }

  /** Hands the kernel on to the next sweep. */
  close(): void {
    this.#kernel.release();
  }

  exactJoin(point: number, in1: number, in2: number, out1: number, out2: number): boolean {
    return exactJoin(
      this.#corner(point, in1),
      this.#corner(point, in2),
      this.#corner(point, out1),
      this.#corner(point, out2),
      this.#plan.iso,
    );
  }

  exactLink(point: number): number {
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => this.#corner(point, corner));
    return exactLink(corners, this.#plan.iso, this.#plan.above);
  }

  #corner(point: number, corner: number): number | bigint {
    const { View } = this.#type;
    // Growing the memory empties its old views.
    if (!this.#samples?.length) this.#samples = new View(this.#kernel.bytes.buffer);
    const plane = this.#address((corner >> 2) - 1) / View.BYTES_PER_ELEMENT;
    return this.#samples[plane + point + (corner & 1) + (corner >> 1 & 1) * this.#width];
  }

  /** Where the samples are of the plane `step` above the one last surveyed. */
  #address(step: number): number {
    return this.#ring[this.plane - 1 + step & this.#ring.length - 1];
  }

  #copyOut(from: number, length: number, buffer: ArrayBufferLike, to: number): void {
    new Uint8Array(buffer, to, length).set(this.#kernel.bytes.subarray(from, from + length));
  }
}

/** Shared memory is copied a word at a time only between addresses that agree modulo 8. */
function inStep(address: number, other: number): number {
  return address - address % 8 + other % 8;
}
