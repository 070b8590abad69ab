// Outputs appear whole or not at all: a failure or an interrupt leaves what was there before.
import { type FileHandle, open, stat } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { onFile } from "./file-errors.ts";

type Piece = string | Uint8Array;

/** Writes text, bytes or a stream of either. A stream that throws leaves no file. */
export function writeWhole(
  path: string,
  content: Piece | Iterable<Piece> | AsyncIterable<Piece>,
): Promise<void> {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  return fillWhole(path, async (file) => {
    // Unlike `write`, `writeFile` goes on after a short write, so a full disk is an error.
    for await (const piece of pieces) await file.writeFile(piece);
  });
}

/** Lets `fill` write to a new file, which takes the place of `path` only if `fill` succeeds. */
export function fillWhole(path: string, fill: (file: FileHandle) => Promise<void>): Promise<void> {
  const fillAt = async (place: string, flags: string) => {
    const file = await open(place, flags);
    await fill(file).finally(() => file.close());
  };
  return onFile("write", path, async () => {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/stdout, is written to and never replaced.
    if (existing && !existing.isFile()) return fillAt(path, "w");
    // The file is new and empty, and ext4 flushes a truncated file on closing it: so "r+", not "w".
    const tmpfileCreated = (scratch: string) => fillAt(scratch, "r+");
    await writeFileAtomic(path, "", { fsync: false, tmpfileCreated });
  });
}
