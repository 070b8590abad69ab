// The requests that `certify` would make, found by running the examiners against a blank subject.
import { createHash } from "node:crypto";
import type { Examination, Session, Suite } from "../runner/suite.ts";
import { requestLine } from "../subjects/wire.ts";
import type { Manifest, Recipe } from "./manifest.ts";

/** Well-formed, so that an examiner has no cause to ask anything again. */
const BLANK_REPLY = { positions: [], triangles: [], status: "approximate", roots: [] };

/** Where a request is written. */
export interface Place {
  file: string;
  index: number;
}

/** What a recording found. */
export interface Recording {
  files: Manifest["files"];
  /** By `keyOf` a request's line. A request that two suites share is written once. */
  places: Map<string, Place>;
}

export function keyOf(line: string): string {
  return createHash("sha256").update(line).digest("base64");
}

/**
 * Makes every request, and gives `take` the text of each file in pieces, all of which it must read.
 * An examiner's probes go at the start of the first file that needs them.
 */
export async function record(
  suites: Suite[],
  { hello, seed, thorough }: Recipe,
  take: (file: string, pieces: AsyncIterable<string>) => Promise<void>,
): Promise<Recording> {
  const recording: Recording = { files: [], places: new Map() };
  const examinations = new Map<unknown, Examination<unknown, unknown>>();
  const asked: string[] = [];
  const session: Session = {
    hello,
    ask(request, parse) {
      asked.push(requestLine(request));
      return Promise.resolve({ answer: parse(BLANK_REPLY) });
    },
  };

  async function* piecesOf(suite: Suite, file: string): AsyncGenerator<string> {
    const { examiner } = suite, digest = createHash("sha256");
    if (!examinations.has(examiner)) examinations.set(examiner, await examiner.begin(session));
    let index = 0;
    for (const cases of suite.batches(seed)) {
      await examinations.get(examiner)!.observe(cases.map(({ input }) => input()));
      let piece = "";
      for (const line of asked.splice(0)) {
        const key = keyOf(line);
        if (recording.places.has(key)) continue;
        recording.places.set(key, { file, index: index++ });
        piece += `${line}\n`;
      }
      digest.update(piece);
      if (piece) yield piece;
    }
    if (index > 0) {
      recording.files.push({ name: file, requests: index, sha256: digest.digest("hex") });
    }
  }

  for (const suite of suites) {
    if (!hello.ops.includes(suite.examiner.op) || suite.thorough && !thorough) continue;
    const file = `${suite.name}.jsonl`, pieces = piecesOf(suite, file), first = await pieces.next();
    if (!first.done) await take(file, prepended(first.value, pieces));
  }
  return recording;
}

async function* prepended(first: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}
