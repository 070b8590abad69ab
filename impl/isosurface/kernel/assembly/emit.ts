// Writes what the last survey counted. Vertices come in the order inner, z, x, y, so those of the
// upper plane, which the next layer shares, come last.
import { INNER_COUNT } from "../layout";
import { rowAt } from "./decide";
import { edgeVertices } from "./edge-vertices";
import { innerVertices } from "./inner-vertices";
import {
  cellRows,
  cutCells,
  cutsX,
  cutsY,
  cutsZ,
  idsZ,
  specialCells,
  upperIdsX,
  upperIdsY,
} from "./planes";
import { widePositions } from "./settings";
import { countX, countY, countZ, innerCount, specialCount } from "./survey";
import { writeTriangles } from "./triangles";

/** Stored numbers run on, and may wrap: only their differences reach the output. */
let nextId: i32;

/** Numbers the new vertices, which is all that the next layer needs of this one. */
export function numberVertices(): void {
  nextId += innerCount;
  numberEdges(cutsZ, countZ, idsZ);
  numberEdges(cutsX, countX, upperIdsX);
  numberEdges(cutsY, countY, upperIdsY);
}

function numberEdges(points: usize, count: i32, ids: usize): void {
  let id = nextId;
  for (const end = points + 4 * count; points < end; points += 4) {
    store<i32>(ids + 4 * load<i32>(points), id++);
  }
  nextId = id;
}

/** Writes the new vertices and triangles, with no normals if that address is 0. */
export function emit(positions: usize, normals: usize, indices: usize, firstVertex: i32): void {
  const shift = firstVertex - nextId;
  numberVertices();
  writeTriangles(indices, shift, firstVertex);

  const positionBytes = widePositions ? 24 : 12, normalBytes = normals ? 12 : 0;
  let done = 0;
  for (let k = 0; k < specialCount; k++) {
    const i = load<i32>(specialCells + 4 * k), row = rowAt(load<u16>(cellRows + 2 * i));
    const point = load<i32>(cutCells + 4 * i);
    innerVertices(point, row, positions + done * positionBytes, normals + done * normalBytes);
    done += load<u8>(row, INNER_COUNT);
  }
  edgeVertices(2, cutsZ, countZ, positions + done * positionBytes, normals + done * normalBytes);
  done += countZ;
  edgeVertices(0, cutsX, countX, positions + done * positionBytes, normals + done * normalBytes);
  done += countX;
  edgeVertices(1, cutsY, countY, positions + done * positionBytes, normals + done * normalBytes);
}
