// Tasks as they are posted. Deno walks every element of a typed array in a message, so each one
// travels as its shared buffer and its place there.
import type { Mesh, Samples } from "../../spec/isosurface/types.ts";
import type { Task } from "./task.ts";

interface Place {
  type: string;
  buffer: ArrayBufferLike;
  byteOffset: number;
  length: number;
}

/** A task with no typed array in it. */
export interface Parcel {
  slab: Omit<Task["slab"], "values"> & { values: Place };
  draft: Record<string, Place>;
  output?: Omit<NonNullable<Task["output"]>, "mesh"> & { mesh: Record<string, Place> };
}

export function pack({ slab, draft, output }: Task): Parcel {
  return {
    slab: { ...slab, values: placeOf(slab.values) },
    draft: mapValues({ ...draft }, placeOf),
    output: output && { ...output, mesh: mapValues({ ...output.mesh }, placeOf) },
  };
}

export function unpack({ slab, draft, output }: Parcel): Task {
  return {
    slab: { ...slab, values: arrayAt(slab.values) },
    draft: mapValues(draft, arrayAt) as unknown as Mesh,
    output: output && { ...output, mesh: mapValues(output.mesh, arrayAt) as unknown as Mesh },
  };
}

function placeOf(array: Samples): Place {
  const { buffer, byteOffset, length } = array;
  return { type: array[Symbol.toStringTag], buffer, byteOffset, length };
}

function arrayAt({ type, buffer, byteOffset, length }: Place): Samples {
  return Reflect.construct(Reflect.get(globalThis, type), [buffer, byteOffset, length]);
}

function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));
}
