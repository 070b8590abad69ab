// The roots proved so far. Each find is a tight box inside a region that holds no other root.
import { NO_ROOM, withRoom } from "./memory.ts";
import { down, up } from "./rounding.ts";
import type { Pair } from "./shape.ts";
import type { Axis } from "./spline.ts";

const REGION = 0, TIGHT = 6, FIND = 12;

/** How a find stands to the earlier ones. Overlap alone shows neither the same root nor another. */
export type Novelty = "new" | "known" | "unclear";

export class Ledger {
  private finds: Float64Array = NO_ROOM;
  private used = 0;

  constructor(private readonly pair: Pair) {}

  reset(): void {
    this.used = 0;
  }

  size(): number {
    return this.finds.length;
  }

  /** Whether the box lies in a region, so that any root in it is known. */
  covers(box: Float64Array): boolean {
    for (let at = this.used - FIND; at >= 0; at -= FIND) {
      if (this.holds(this.finds, at + REGION, box, 0)) return true;
    }
    return false;
  }

  mayHaveRootIn(box: Float64Array): boolean {
    for (let at = this.used - FIND; at >= 0; at -= FIND) {
      if (this.mayMeet(this.finds, at + TIGHT, box)) return true;
    }
    return false;
  }

  /** Notes a find, unless it is unclear. */
  add(region: Float64Array, tight: Float64Array): Novelty {
    const novelty = this.noveltyOf(region, tight);
    if (novelty === "unclear") return novelty;
    const finds = this.finds = withRoom(this.finds, this.used + FIND);
    for (let k = 0; k < 6; k++) {
      finds[this.used + REGION + k] = region[k];
      finds[this.used + TIGHT + k] = tight[k];
    }
    this.used += FIND;
    return novelty;
  }

  private noveltyOf(region: Float64Array, tight: Float64Array): Novelty {
    const { finds } = this;
    let novelty: Novelty = "new";
    for (let at = this.used - FIND; at >= 0; at -= FIND) {
      // Tight boxes that are apart hold different roots.
      if (!this.mayMeet(finds, at + TIGHT, tight)) continue;
      if (this.holds(finds, at + REGION, tight, 0) || this.holds(region, 0, finds, at + TIGHT)) {
        return "known";
      }
      novelty = "unclear";
    }
    return novelty;
  }

  private holds(outer: Float64Array, a: number, inner: Float64Array, b: number): boolean {
    for (let i = 0; i < 3; i++, a += 2, b += 2) {
      if (!contains(this.pair.axes[i], outer[a], outer[a + 1], inner[b], inner[b + 1])) {
        return false;
      }
    }
    return true;
  }

  private mayMeet(one: Float64Array, a: number, other: Float64Array): boolean {
    for (let i = 0, b = 0; i < 3; i++, a += 2, b += 2) {
      if (!mayMeet(this.pair.axes[i], one[a], one[a + 1], other[b], other[b + 1])) return false;
    }
    return true;
  }
}

/** A lower bound on x + (to − from): x moved by one period, which may not be a double. */
export function movedLow(x: number, from: number, to: number): number {
  return down(down(x - from) + to);
}

export function movedHigh(x: number, from: number, to: number): number {
  return up(up(x - from) + to);
}

/** Whether [lo, hi] surely contains [a, b], perhaps round a seam. */
export function contains(axis: Axis, lo: number, hi: number, a: number, b: number): boolean {
  if (lo <= a && b <= hi) return true;
  if (!axis.closed) return false;
  const from = a < lo ? axis.start : axis.end, to = a < lo ? axis.end : axis.start;
  return lo <= movedLow(a, from, to) && movedHigh(b, from, to) <= hi;
}

/** Whether [lo, hi] may meet [a, b], perhaps round a seam. */
export function mayMeet(axis: Axis, lo: number, hi: number, a: number, b: number): boolean {
  if (lo <= b && a <= hi) return true;
  if (!axis.closed) return false;
  const from = b < lo ? axis.start : axis.end, to = b < lo ? axis.end : axis.start;
  return lo <= movedHigh(b, from, to) && movedLow(a, from, to) <= hi;
}
