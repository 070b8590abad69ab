// Without the volume, its border is known only by its traces: flat rims that bound the whole mesh.
import { cross, dot, UPRIGHT } from "../../impl/formats/volumes/placement.ts";
import { DisjointSets } from "../../spec/isosurface/geometry/disjoint-sets.ts";
import { nextCorner } from "../../spec/isosurface/geometry/edge-table.ts";
import { SLACK } from "../../spec/isosurface/mesh/places.ts";
import { endsOf, pointOf, type Specimen } from "../../spec/isosurface/mesh/specimen.ts";
import { randomFor } from "../suites/random.ts";

type Vector = readonly number[];

/** A plane with no vertex beyond it. */
interface Wall {
  normal: Vector;
  offset: number;
}

/** One of six walls has a sixth of the edges, so all these draws miss it once in e^(1000/36). */
const DRAWS = 1000;
const SAMPLED_EDGES = 500;

/** How many of the best planes are tried against every vertex. */
const TRIED = 8;

/** Walls are opposite, or meet at 45° to 135°: a tilted gantry or a hexagonal cell gives 60°. */
const MOST_COSINE = Math.SQRT1_2, OPPOSITE = -0.999;

/** The gap between neighbouring float32s, as a part of their size, at most. */
const FLOAT32_GAP = 2 ** -23;

/** The open edges that cannot be the border of a volume, whether that lay upright or oblique. */
export function cracksOffTheWalls(specimen: Specimen): number[] {
  if (specimen.cracks.length === 0) return [];
  const box = new Box(specimen);
  const upright = box.cracksLeftBy(box.uprightWalls());
  if (upright.length === 0) return [];
  const oblique = box.cracksLeftBy(box.obliqueWalls());
  // Some plane touches any hole in a convex part, so a few edges on one explain nothing.
  return 2 * oblique.length < upright.length ? oblique : upright;
}

const minus = (a: Vector, b: Vector) => a.map((x, k) => x - b[k]);
const negated = (vector: Vector) => vector.map((x) => -x);

class Box {
  /** How far rounding to float32 may have moved a vertex off its plane. */
  readonly #rounding: number;
  /** How far from a wall an edge on it may be: the laws' slack, with open edges for cells. */
  readonly #slack: number;
  /** 1 for each vertex that is in a triangle. */
  readonly #used: Uint8Array;
  readonly #bounds: Wall[][];
  readonly #flat = new Map<Wall, boolean>();

  constructor(private readonly specimen: Specimen) {
    const { corners, vertexCount } = specimen, used = this.#used = new Uint8Array(vertexCount);
    for (let i = 0; i < corners.length; i++) used[corners[i]] = 1;
    this.#bounds = UPRIGHT.map((axis) =>
      [axis, negated(axis)].map((normal) => ({ normal, offset: this.#reach(normal) }))
    );
    const farthest = this.#bounds.flat().map(({ offset }) => offset);
    const sample = sampleOf(specimen.cracks);
    const lengths = sample.map((side) => Math.hypot(...minus(...endsOf(specimen, side))));
    this.#rounding = FLOAT32_GAP * Math.max(...farthest);
    this.#slack = SLACK * lengths.reduce((a, b) => a + b) / sample.length + 2 * this.#rounding;
  }

  /** The bounding box. A flat mesh lies in two of its walls, which then tell nothing. */
  uprightWalls(): Wall[] {
    return this.#bounds.filter(([high, low]) => high.offset + low.offset > this.#slack).flat();
  }

  /** Up to six walls, each the one that holds the most of the open edges still left. */
  obliqueWalls(): Wall[] {
    const walls: Wall[] = [];
    for (let left = this.specimen.cracks; left.length && walls.length < 6;) {
      const sample = sampleOf(left), ends = sample.flatMap((side) => endsOf(this.specimen, side));
      const fits = (wall: Wall) =>
        ends.every((end) => height(wall, end) <= this.#slack) &&
        walls.every(({ normal }) =>
          Math.abs(dot(normal, wall.normal)) <= MOST_COSINE || dot(normal, wall.normal) < OPPOSITE
        );
      const best = planesThrough(ends, walls).filter(fits)
        .map((wall) => ({ ...wall, held: ends.filter((end) => this.#isOn(wall, end)).length }))
        .sort((a, b) => b.held - a.held).slice(0, TRIED)
        .find(({ normal, offset }) => this.#reach(normal) <= offset + this.#slack);
      if (!best) break;
      walls.push(best);
      left = left.filter((side) => !this.#holds(best, side));
    }
    return walls;
  }

  /** The open edges on no wall, and those of loops that lie on a wall but are holes. */
  cracksLeftBy(walls: Wall[]): number[] {
    const { cracks, corners, vertexCount } = this.specimen;
    const sets = new DisjointSets(vertexCount), loops = new Map<number, number[]>();
    const left: number[] = [];
    for (const side of cracks) sets.join(corners[side], corners[nextCorner(side)]);
    for (const side of cracks) {
      const loop = sets.find(corners[side]);
      if (!walls.some((wall) => this.#holds(wall, side))) left.push(side);
      else if (!loops.get(loop)?.push(side)) loops.set(loop, [side]);
    }
    return left.concat([...loops.values()].filter((loop) => this.#isHole(loop, walls)).flat());
  }

  /** A rim within one wall goes round a sample, by four edges or more, and the surface leaves it. */
  #isHole(loop: number[], walls: Wall[]): boolean {
    const { mesh, corners } = this.specimen;
    const wall = walls.find((wall) => loop.every((side) => this.#holds(wall, side)));
    const apexes = loop.map((side) => pointOf(mesh, corners[nextCorner(nextCorner(side))]));
    // A wall that holds the whole mesh is that of a flat sheet in an oblique grid.
    if (!wall || this.#isFlatIn(wall)) return false;
    const level = height(wall, pointOf(mesh, corners[loop[0]]));
    return loop.length < 4 ||
      apexes.every((apex) => Math.abs(height(wall, apex) - level) <= this.#rounding);
  }

  #isFlatIn(wall: Wall): boolean {
    if (!this.#flat.has(wall)) {
      this.#flat.set(wall, wall.offset + this.#reach(negated(wall.normal)) <= 2 * this.#slack);
    }
    return this.#flat.get(wall)!;
  }

  #isOn(wall: Wall, point: Vector): boolean {
    return Math.abs(height(wall, point)) <= this.#slack;
  }

  #holds(wall: Wall, side: number): boolean {
    return endsOf(this.specimen, side).every((end) => this.#isOn(wall, end));
  }

  /** How far the mesh reaches in a direction. */
  #reach([x, y, z]: Vector): number {
    const p = this.specimen.mesh.positions, used = this.#used;
    let most = -Infinity;
    for (let i = 0; i < used.length; i++) {
      const along = x * p[3 * i] + y * p[3 * i + 1] + z * p[3 * i + 2];
      if (along > most && used[i]) most = along;
    }
    return most;
  }
}

function height({ normal, offset }: Wall, point: Vector): number {
  return dot(normal, point) - offset;
}

function sampleOf(sides: number[]): number[] {
  const step = Math.ceil(sides.length / SAMPLED_EDGES);
  return sides.filter((_, i) => i % step === 0);
}

/**
 * Planes through three ends of edges, the widest triangles first, as they fix a plane best. Then,
 * for a wall with too few edges to fix it, planes through an edge and square to a known wall.
 */
function planesThrough(ends: Vector[], walls: Wall[]): Wall[] {
  const random = randomFor(0, "walls");
  const spanning = Array.from({ length: DRAWS }, () => {
    const [a, b, c] = [0, 1, 2].map(() => random.pick(ends));
    return { point: a, normal: cross(minus(b, a), minus(c, a)) };
  }).sort((a, b) => dot(b.normal, b.normal) - dot(a.normal, a.normal));
  const square = walls.flatMap(({ normal }) =>
    [normal, cross(normal, minus(ends[1], ends[0]))].map((normal) => ({ point: ends[0], normal }))
  );
  return [...spanning, ...square].flatMap(({ point, normal }) => {
    const unit = normal.map((x) => x / Math.hypot(...normal));
    return [unit, negated(unit)].map((normal) => ({ normal, offset: dot(normal, point) }));
  });
}
