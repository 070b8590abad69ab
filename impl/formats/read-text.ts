// Users' text files: UTF-8, or UTF-16 with a byte order mark.
import { createReadStream } from "node:fs";
import process from "node:process";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { GeocertError } from "../../spec/errors.ts";
import { fileError } from "./file-errors.ts";

const LONGEST_MARK = 3;

/** Half of the longest string that V8 can hold. */
const MOST_CHARACTERS = 2 ** 28;

/** Bytes as text, without their byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** A file's text piece by piece, in constant memory. The path `-` is standard input. */
export async function* textPieces(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start = new Uint8Array();
  try {
    for await (let bytes of path === "-" ? process.stdin : createReadStream(path)) {
      if (!decoder) {
        bytes = start = new Uint8Array(await new Blob([start, bytes]).arrayBuffer());
        if (start.length < LONGEST_MARK) continue;
        decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8");
      }
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
  yield decoder ? decoder.decode() : decodeText(start);
}

/** A file's whole text, refused once it passes `most` characters. Line ends are left as they are. */
export async function readText(path: string, most = MOST_CHARACTERS): Promise<string> {
  let text = "";
  for await (const piece of textPieces(path)) {
    text += piece;
    if (text.length > most) {
      const limit = most.toLocaleString("en-US");
      throw new GeocertError("TooLarge", `${path} is past the limit of ${limit} characters`);
    }
  }
  return text;
}
