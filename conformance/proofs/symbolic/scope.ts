import type { Machine, Region, Value } from "./machine.ts";
import { Unsupported } from "./script.ts";

/** A function, as the evaluator holds it. */
export type Callable = (this: Value, ...args: Value[]) => Value;

/** Somewhere that can be read and assigned. */
export interface Place {
  get(): Value;
  set(value: Value): void;
}

/** Where the jumps of the running function lead. */
export interface Jumps {
  return?(value: Value): void;
  break?: Region;
  continue?: Region;
}

/** The names that a piece of code can see. */
export class Scope {
  readonly #places = new Map<string, Place>();
  #captured = false;

  constructor(
    readonly machine: Machine,
    readonly shipped: boolean,
    private readonly outer: (name: string) => Place | undefined,
    readonly jumps: Jumps = {},
    private readonly parent?: Scope,
  ) {}

  child(jumps: Jumps = this.jumps): Scope {
    return new Scope(this.machine, this.shipped, (name) => this.find(name), jumps, this);
  }

  declare(name: string, value: Value, born = this.machine.clock): void {
    this.#places.set(name, {
      get: () => value,
      set: (next) => void (value = this.machine.assigned(this.#captured ? 0 : born, value, next)),
    });
  }

  /** A closure may outlive these variables' regions, and read them on any path. */
  capture(): void {
    this.#captured = true;
    this.parent?.capture();
  }

  find(name: string): Place | undefined {
    return this.#places.get(name) ?? this.outer(name);
  }

  place(name: string): Place {
    const place = this.find(name);
    if (!place) throw new Unsupported(`the name ${name}`);
    return place;
  }
}

/** A place that only ever holds `value`. */
export function constant(value: Value): Place {
  return {
    get: () => value,
    set() {
      throw new Unsupported("assignment to a constant");
    },
  };
}
