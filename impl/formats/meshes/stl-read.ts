// Reads STL, binary or ASCII.
import { fileLength, firstBytes, plainPieces, regroup } from "../bytes.ts";
import { badFile } from "../file-errors.ts";
import { checkCount, MOST_HELD_TRIANGLES } from "../limits.ts";
import { eachLine } from "../lines.ts";
import { counted, quoted } from "../numbers.ts";
import { decodeText } from "../read-text.ts";
import { MeshBuilder, type MeshFile } from "./builder.ts";
import { CornerTable } from "./corner-table.ts";
import { STL } from "./stl-write.ts";

const BLOCK_BYTES = 2 ** 14 * STL.recordLength;

export async function readStl(path: string): Promise<MeshFile> {
  const length = await fileLength(path);
  const start = await firstBytes({ path, start: 0, compressed: false }, 2 * STL.recordsAt);
  const count = start.length < STL.recordsAt
    ? undefined
    : new DataView(start.buffer).getUint32(STL.countAt, true);
  const records = Math.floor((length - STL.recordsAt) / STL.recordLength);
  // Many binary files start with "solid" too, so their length is asked first.
  if (count === records) return readBinary(path, count);
  if (/^\s*solid[^\0]*$/i.test(decodeText(start))) return readAscii(path);
  throw badFile(
    path,
    count === undefined
      ? "it is too short to be STL"
      : `it is not STL, or is cut short: it counts ${counted(count)} triangles and has room for ` +
        counted(records),
  );
}

async function readBinary(path: string, count: number): Promise<MeshFile> {
  checkCount(path, "triangles", count, MOST_HELD_TRIANGLES);
  // A closed surface has about half as many vertices as triangles.
  const table = new CornerTable(Math.ceil(0.6 * count)), indices = new Uint32Array(3 * count);
  const pieces = plainPieces(path, STL.recordsAt, count * STL.recordLength, BLOCK_BYTES);
  let filled = 0;
  for await (const block of regroup(pieces, BLOCK_BYTES)) {
    filled = decode(new DataView(block.buffer, 0, block.length), table, indices, filled);
  }
  if (filled < indices.length) throw badFile(path, "it changed while it was read");
  return { positions: table.positions(), indices, polygons: 0 };
}

function decode(records: DataView, table: CornerTable, indices: Uint32Array, filled: number) {
  const { cornersAt, recordLength } = STL, last = records.byteLength - recordLength + cornersAt;
  for (let first = cornersAt; first <= last; first += recordLength) {
    for (let at = first; at < first + 36; at += 12) {
      const x = records.getInt32(at, true), y = records.getInt32(at + 4, true);
      indices[filled++] = table.vertex(x, y, records.getInt32(at + 8, true));
    }
  }
  return filled;
}

async function readAscii(path: string): Promise<MeshFile> {
  const mesh = new MeshBuilder(path, "line");
  let corners: number[] = [], ended = false;
  await eachLine(path, (words, line) => {
    const keyword = words[0].toLowerCase();
    if (keyword === "vertex") {
      if (words.length !== 4) throw mesh.wrong(line, "a vertex must have three numbers");
      const [, x, y, z] = words;
      corners.push(mesh.vertex(mesh.number(x, line), mesh.number(y, line), mesh.number(z, line)));
    } else if (keyword === "endloop") {
      mesh.face(corners, line);
      corners = [];
    } else if (!/^(solid|facet|outer|endfacet|endsolid|end|color)$/.test(keyword)) {
      throw mesh.wrong(line, `${quoted(words[0])} is not a word of STL`);
    } else if (corners.length) throw mesh.wrong(line, "endloop is missing");
    else if (keyword !== "solid" && words.length > 5 && words.includes("vertex")) {
      throw mesh.wrong(line, "each vertex must have a line of its own");
    }
    ended = keyword === "endsolid" || keyword === "end";
  });
  if (!ended) throw badFile(path, "it does not end with endsolid: it is cut short");
  return mesh.finish();
}
