// Sets of case ids, written short: "x/0-4095", "0-255/0-63", "row/1,4-6".

/** A set of case ids. In each entry, every part that is made of numbers lists alternatives. */
export type CaseList = string[];

const NUMBERS = /^\d+(-\d+)?(,\d+(-\d+)?)*$/;

/** Writes ids short. The same set always gives the same list. */
export function compactCases(ids: Iterable<string>): CaseList {
  let entries = [...new Set(ids)];
  const depth = entries.reduce((most, id) => Math.max(most, id.split("/").length), 0);
  for (let fromEnd = 1; fromEnd <= depth; fromEnd++) entries = mergePart(entries, fromEnd);
  return entries.sort(new Intl.Collator("en", { numeric: true }).compare);
}

function mergePart(entries: string[], fromEnd: number): string[] {
  const merged: string[] = [], groups = new Map<string, number[]>();
  for (const entry of entries) {
    const parts = entry.split("/"), part = parts.at(-fromEnd) ?? "";
    if (!/^(0|[1-9]\d{0,14})$/.test(part)) merged.push(entry);
    else {
      const pattern = parts.with(-fromEnd, "\0").join("/");
      (groups.get(pattern) ?? groups.set(pattern, []).get(pattern)!).push(Number(part));
    }
  }
  return merged.concat(
    [...groups].map(([pattern, numbers]) => pattern.replace("\0", ranges(numbers))),
  );
}

function ranges(numbers: number[]): string {
  const runs: [number, number][] = [];
  for (const n of numbers.sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.[1] === n - 1) last[1] = n;
    else runs.push([n, n]);
  }
  return runs.map(([first, last]) => first === last ? first : `${first}-${last}`).join(",");
}

/** The ids that a list stands for. */
export function expandCases(list: CaseList): string[] {
  return list.flatMap((entry) =>
    entry.split("/").map(alternatives)
      .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head}/${tail}`)))
  );
}

function alternatives(part: string): string[] {
  if (!NUMBERS.test(part)) return [part];
  return part.split(",").flatMap((run) => {
    const [first, last = first] = run.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => String(first + i));
  });
}
