// Builds and runs the driver for OCCT's GeomAPI_IntCS. It needs g++ and OCCT's headers and libraries
// (on Debian, libocct-modeling-algorithms-dev and libocct-modeling-data-dev).
import { mkdirSync } from "node:fs";
import { execa } from "execa";
import type { Problem } from "../../../spec/intersection/types.ts";

const DRIVER = ".peers/occt-intersect";

/** One pass over some problems. */
export interface OcctPass {
  milliseconds: number;
  roots: number;
  version: string;
}

export async function buildOcctDriver(): Promise<void> {
  mkdirSync(".peers", { recursive: true });
  const libraries = ["TKGeomAlgo", "TKG3d", "TKMath", "TKernel"].map((name) => `-l${name}`);
  const source = "conformance/bench/intersection/occt-intersect.cpp";
  await execa`g++ -O2 -w -I/usr/include/opencascade ${source} -o ${DRIVER} ${libraries}`;
}

export async function runOcct(problems: Problem[]): Promise<OcctPass> {
  const input = [problems.length, ...problems.map(asNumbers)].join("\n");
  const [milliseconds, roots, version] = (await execa(DRIVER, { input })).stdout.split(" ");
  return { milliseconds: Number(milliseconds), roots: Number(roots), version };
}

function asNumbers({ curve, surface }: Problem): string {
  return [
    axis(curve.degree, curve.knots),
    curve.points.map((point, i) => [...point, curve.weights?.[i] ?? 1]),
    axis(surface.degreeU, surface.knotsU),
    axis(surface.degreeV, surface.knotsV),
    surface.points.map((row, i) => row.map((point, j) => [...point, surface.weights?.[i][j] ?? 1])),
  ].flat(3).join(" ");
}

function axis(degree: number, knots: readonly number[]): number[] {
  const multiplicities = new Map<number, number>();
  for (const knot of knots) multiplicities.set(knot, (multiplicities.get(knot) ?? 0) + 1);
  return [degree, knots.length - degree - 1, multiplicities.size, ...[...multiplicities].flat()];
}
