// Finds out, from three small grids, the choices that a subject is free to make.
import type { Convention, Side } from "../../../spec/isosurface/field.ts";
import { type AnyMesh, pointOf } from "../../../spec/isosurface/mesh/specimen.ts";
import type { Session } from "../../runner/suite.ts";
import { askMesh, trianglesOf } from "./ask-mesh.ts";
import { cropToFit, padToFit } from "./fit-size.ts";
import { fitValues } from "./fit-values.ts";
import { gridOf } from "./grids.ts";

/** A subject's convention, and the same in words. What cannot be probed is taken as `higher`. */
export async function probe(
  session: Session,
): Promise<{ convention: Convention; findings: Record<string, string> }> {
  const { normals: declared, vertices } = session.hello;
  const normals = declared ?? await meshOfStep(session, 1).then((mesh) => mesh && facing(mesh));
  const ties = await meshOfStep(session, 0).then((mesh) => mesh && sideOfStep(mesh));
  const nans = await meshOfStep(session, NaN).then((mesh) => mesh && sideOfStep(mesh));
  const findings: Record<string, string> = {};
  if (normals) {
    findings.normals = `triangles face the ${normals} values (${declared ? "declared" : "probed"})`;
  }
  if (ties) findings.ties = `a tie counts as ${ties}`;
  if (nans) findings.nan = `NaN counts as ${nans}`;
  return {
    convention: {
      normals: normals ?? "higher",
      ties: ties ?? "higher",
      nans: nans ?? "higher",
      vertices,
    },
    findings,
  };
}

/** The surface of a step from −1 to `value` along x. Both sides are thick, so it cannot cancel. */
async function meshOfStep(session: Session, value: number): Promise<AnyMesh | undefined> {
  const valued = fitValues(gridOf([4, 2, 2], (x) => x < 2 ? -1 : value), session.hello);
  const grid = valued && cropToFit(valued, session.hello);
  const reply = grid && await askMesh(session, padToFit(grid, session.hello));
  return reply && "answer" in reply ? reply.answer : undefined;
}

function sideOfStep({ positions, indices = positions }: AnyMesh): Side {
  return indices.length > 0 ? "higher" : "lower";
}

function facing(mesh: AnyMesh): Side | undefined {
  const points = { positions: new Float64Array(mesh.positions) };
  let areaAlongX = 0;
  for (const triangle of trianglesOf(mesh)) {
    const [a, b, c] = triangle.map((vertex) => pointOf(points, vertex));
    areaAlongX += (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1]);
  }
  return areaAlongX > 0 ? "higher" : areaAlongX < 0 ? "lower" : undefined;
}
