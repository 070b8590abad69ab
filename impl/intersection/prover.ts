// Proves a candidate root twice, on boxes centred on it wherever the search has cut: on a region, so
// that the search can discard all of that, and on a box as tight as rounding allows.
import type { Certificate, UnresolvedReason } from "../../spec/intersection/types.ts";
import { drifted, farthest } from "./calculus.ts";
import { exactCost, exactGap } from "./exact.ts";
import { Gap } from "./gap.ts";
import { magnitude } from "./interval.ts";
import { Jacobian } from "./jacobian.ts";
import { Krawczyk, spread } from "./krawczyk.ts";
import type { Ledger } from "./ledger.ts";
import { toParameterBox } from "./leftovers.ts";
import { allocate } from "./memory.ts";
import { grain, type Newton } from "./newton.ts";
import { down, up } from "./rounding.ts";
import type { Search } from "./search.ts";
import type { Pair } from "./shape.ts";
import { clamp, norm } from "./vectors.ts";

/** The default tolerance as a share of each range, a hair under 1e-9 so that rounding stays within. */
const DEFAULT_TOLERANCE = 0.999999e-9;

/** A box that meets an edge and is wider than this share of a range is contracted exactly. */
const EDGE_TOLERANCE = 2 ** -40;

/** A determinant bound gives up this share, so that a checker can confirm it in one step. */
const DETERMINANT_MARGIN = 2 ** -10;

/** Where the product of the speeds is below this, a determinant of zero may be mere underflow. */
const LEAST_VOLUME = 2 ** -900;

const MOST_CONTRACTIONS = 6;

/** Where a box lies in the domain. */
type Place = "inside" | "edge" | "outside";

export class Prover {
  roots: Certificate[] = [];
  tolerance: number | undefined;
  readonly krawczyk = new Krawczyk();
  private readonly jacobian: Jacobian;
  private readonly gap: Gap;
  private readonly m = allocate(3);
  private readonly radii = allocate(3);
  private readonly needs = allocate(3);
  private readonly region = allocate(6);
  private readonly tight = allocate(6);
  /** The last box that passed. */
  private readonly proved = allocate(6);

  constructor(
    private readonly pair: Pair,
    private readonly search: Search,
    private readonly ledger: Ledger,
  ) {
    this.jacobian = new Jacobian(pair);
    this.gap = new Gap(pair);
  }

  /** Whether that much rounding noise in a parameter calls for exact values. */
  isTooNoisy(parameter: number, noise: number): boolean {
    return 8 * noise > Math.min(this.widest(parameter), DEFAULT_TOLERANCE * this.range(parameter));
  }

  /** Tries to enter Newton's root in the ledger, with a region that holds the box. */
  prove(box: Float64Array, newton: Newton, exactly: boolean): boolean {
    const { region, proved } = this;
    this.surround(box, newton);
    if (!this.measure(exactly) || !this.test(region)) return false;
    for (let k = 0; k < 6; k++) proved[k] = region[k];
    const certificate = this.contract(exactly);
    const novelty = this.ledger.add(region, proved);
    if (novelty !== "new") return novelty === "known";
    if (this.placeOf(proved) === "outside") return true;
    if (certificate) this.roots.push(certificate);
    else this.search.leave(proved, "precision");
    return true;
  }

  /** Whether the Krawczyk image of the box, about its middle and with an exact F, misses it. */
  excludes(box: Float64Array): boolean {
    this.centreOn(box);
    return this.measure(true) && this.linearise(box) &&
      !this.krawczyk.proves(box, this.m, this.gap.value) && this.krawczyk.excludes(box, this.m);
  }

  /** Why a box that rounding will not let shrink holds no provable root. */
  diagnose(box: Float64Array): UnresolvedReason {
    const { region } = this;
    let wide = 0;
    for (let i = 0, k = 0; i < 3; i++, k += 2) {
      const padding = box[k + 1] - box[k] + 4 * grain(this.pair.axes[i], box[k]);
      if (8 * (box[k + 1] - box[k]) > this.range(i)) wide++;
      region[k] = box[k] - padding;
      region[k + 1] = box[k + 1] + padding;
    }
    // A parameter stays wide if it moves nothing, as at a pole; all three, if rounding hides all.
    if (wide > 0) return wide < 3 ? "singular" : "precision";
    if (!this.linearise(region)) return "boundary";
    const { jacobian, krawczyk: { speeds } } = this, determinant = jacobian.leastDeterminant();
    const volume = speeds[0] * speeds[1] * speeds[2];
    if (!(volume > LEAST_VOLUME && volume < Infinity)) return "precision";
    if (!(determinant > 0)) return "singular";
    return jacobian.curveCells + jacobian.surfaceCells > 2 ? "boundary" : "precision";
  }

  private widest(parameter: number): number {
    return this.tolerance ?? DEFAULT_TOLERANCE * this.range(parameter);
  }

  private range(parameter: number): number {
    return this.pair.axes[parameter].end - this.pair.axes[parameter].start;
  }

  private centreOn(box: Float64Array): void {
    for (let i = 0; i < 3; i++) this.m[i] = box[2 * i] + (box[2 * i + 1] - box[2 * i]) / 2;
  }

  /** Makes a region round the candidate that holds the box, and is about as long each way in space. */
  private surround(box: Float64Array, { x, noise, columns }: Newton): void {
    const { m, radii } = this;
    let reach = 0;
    for (let i = 0; i < 3; i++) {
      const { start, end, closed } = this.pair.axes[i];
      radii[i] = 1.0625 * farthest(box[2 * i], box[2 * i + 1], x[i]) + 16 * noise[i];
      reach = Math.max(reach, radii[i] * norm(columns, 3 * i));
      m[i] = x[i];
      if (!closed) continue;
      // Moving the box round the seam will round it outward, by the grain of the far end.
      radii[i] += 16 * grain(this.pair.axes[i], Math.max(-start, end));
      m[i] = clamp(
        x[i] < start ? x[i] - start + end : x[i] > end ? x[i] - end + start : x[i],
        start,
        end,
      );
    }
    for (let i = 0; i < 3; i++) {
      radii[i] = Math.max(radii[i], Math.min(reach / norm(columns, 3 * i), this.range(i) / 16));
    }
    this.spanRadii(this.region);
  }

  private spanRadii(box: Float64Array): void {
    for (let i = 0; i < 3; i++) {
      box[2 * i] = this.m[i] - this.radii[i];
      box[2 * i + 1] = this.m[i] + this.radii[i];
    }
  }

  /** Shrinks the proved box to the tolerance. Each new box is rebuilt from the cells and proved anew. */
  private contract(exactly: boolean): Certificate | undefined {
    const { m, tight, proved, region, krawczyk } = this;
    for (let round = 0, caution = 1; round < MOST_CONTRACTIONS; round++) {
      this.chooseRadii(caution);
      this.spanRadii(tight);
      for (let k = 0; k < 6; k += 2) {
        tight[k] = Math.max(tight[k], region[k]);
        tight[k + 1] = Math.min(tight[k + 1], region[k + 1]);
      }
      if (!this.test(tight)) {
        caution *= 4;
        continue;
      }
      for (let k = 0; k < 6; k++) proved[k] = tight[k];
      const place = this.placeOf(proved);
      if (place === "outside") break;
      if (this.fits(place, exactly)) return this.certificate(place === "edge");
      for (let i = 0; i < 3; i++) {
        const { start, end, closed } = this.pair.axes[i];
        m[i] += (krawczyk.step[2 * i] + krawczyk.step[2 * i + 1]) / 2;
        if (closed) m[i] = clamp(m[i], start, end);
      }
      if (!this.measure(exactly = true)) return undefined;
      krawczyk.aim(this.gap.value);
    }
    return undefined;
  }

  /** Nearly the least radii r with |Y·F(m)| + |I − Y·J|·r < r, going by the last box tested. */
  private chooseRadii(caution: number): void {
    const { radii, needs, krawczyk: { step, defects, radii: last } } = this;
    let scale = 0;
    for (let i = 0; i < 3; i++) {
      needs[i] = caution *
        (1.25 * magnitude(step[2 * i], step[2 * i + 1]) +
          1.5 * grain(this.pair.axes[i], this.m[i]));
      scale = Math.max(scale, needs[i] / Math.abs(last[i] - spread(defects, 3 * i, last)));
    }
    for (let i = 0; i < 3; i++) radii[i] = scale * last[i];
    for (let pass = 0; pass < 2; pass++) {
      for (let i = 0; i < 3; i++) radii[i] = needs[i] + spread(defects, 3 * i, radii);
    }
  }

  private fits(place: Place, exactly: boolean): boolean {
    for (let i = 0; i < 3; i++) {
      const width = up(this.proved[2 * i + 1] - this.proved[2 * i]);
      if (!(width <= this.widest(i))) return false;
      const share = exactly ? DEFAULT_TOLERANCE : EDGE_TOLERANCE;
      if (place === "edge" && !(width <= share * this.range(i))) return false;
    }
    return true;
  }

  /** The root is strictly inside its box, so a box that only touches the domain has it outside. */
  private placeOf(box: Float64Array): Place {
    let place: Place = "inside";
    for (let i = 0; i < 3; i++) {
      const { start, end, closed } = this.pair.axes[i], lo = box[2 * i], hi = box[2 * i + 1];
      if (closed) continue;
      if (hi <= start || lo >= end) return "outside";
      if (lo <= start || hi >= end) place = "edge";
    }
    return place;
  }

  /** The certificate of the box that has just passed, if its bounds can be written as doubles. */
  private certificate(onEdge: boolean): Certificate | undefined {
    const { value, point, pointError } = this.gap, { speeds, radii } = this.krawczyk;
    // The sum of the components' sizes bounds the Euclidean norm, and cannot underflow.
    let residual = pointError;
    for (let i = 0; i < 3; i++) {
      residual = drifted(
        up(residual + magnitude(value[2 * i], value[2 * i + 1])),
        speeds[i],
        radii[i],
      );
    }
    const determinant = down((1 - DETERMINANT_MARGIN) * this.jacobian.leastDeterminant());
    if (!(determinant > 0 && determinant < Infinity && residual < Infinity)) return undefined;
    const { t, u, v } = toParameterBox(this.proved);
    return { t, u, v, point: [point[0], point[1], point[2]], residual, determinant, onEdge };
  }

  /** Encloses F(m). */
  private measure(exactly: boolean): boolean {
    if (exactly && !this.search.charge(exactCost(this.pair))) return false;
    this.gap.enclose(this.m);
    if (exactly) exactGap(this.pair, this.m, this.gap.value);
    return true;
  }

  /** Encloses J over the box. */
  private linearise(box: Float64Array): boolean {
    const cost = this.jacobian.plan(box);
    if (cost === 0 || !this.search.charge(cost)) return false;
    this.jacobian.enclose();
    this.krawczyk.precondition(this.jacobian);
    return true;
  }

  private test(box: Float64Array): boolean {
    return this.linearise(box) && this.krawczyk.proves(box, this.m, this.gap.value);
  }
}
