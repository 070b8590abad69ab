// Finds the arrays of numbers among a source file's tokens, with their names.
import { type Token, valueOfLiteral } from "./tokens.ts";

/** A number in a source file. */
export interface Entry {
  value: number;
  /** A whole number in full, since 64 bits do not fit in `value`. */
  bits?: bigint;
  line: number;
}

/** A list in a source file. Constructor calls, casts and field names are gone. */
export interface List {
  items: (Entry | List)[];
  line: number;
}

/** An array of numbers. If `flaw` says what could not be read, the rest is listed. */
export interface SourceArray extends List {
  name: string;
  flaw?: string;
}

/** A list with fewer items than this that holds a longer one is a record or a call, not an array. */
const FEWEST_ITEMS = 8;

/** The numbers of a list, however they are nested. */
export function entriesOf(item: Entry | List): Entry[] {
  return "items" in item ? item.items.flatMap(entriesOf) : [item];
}

/** The arrays of at least eight items, in the file's order. */
export function arraysIn(tokens: Token[]): SourceArray[] {
  const constants = new Map<string, Entry>();
  collectConstants(tokens, constants);
  const arrays: SourceArray[] = [];
  const search = (level: Token[], outerName?: string) =>
    level.forEach((token, place) => {
      if (!token.inside) return;
      const name = nameBefore(level, place) ?? outerName;
      const { items, unread } = splitAtCommas(token.inside).length >= FEWEST_ITEMS
        ? readItems(token, constants)
        : { items: [], unread: [] };
      const isRecord = token.inside.some((t, i) =>
        t.text === ":" && token.inside![i - 1]?.kind === "word" &&
        !/^\d+$/.test(token.inside![i - 1].text)
      );
      if (
        isRecord || items.length < FEWEST_ITEMS || unread.length > items.length / 4
      ) return search(token.inside, name);
      const flaw = token.unclosed ? "its brackets are never closed" : unread[0] &&
        `line ${unread[0][0].line} has "${spell(unread[0])}" where a number or a list should be`;
      arrays.push({ name: name ?? `line-${token.line}`, line: token.line, items, flaw });
    });
  search(tokens);
  return arrays;
}

/** `const X = -1` and `X: u8 = 255` let X stand for a number. */
function collectConstants(level: Token[], constants: Map<string, Entry>): void {
  level.forEach((token, place) => {
    if (token.inside) return collectConstants(token.inside, constants);
    if (token.text !== "=") return;
    const rest = level.slice(place + 1, place + 6).filter(({ line }) => line === token.line);
    const end = rest.findIndex(({ text }) => text === ";" || text === ",");
    const value = readValue(end < 0 ? rest : rest.slice(0, end), constants);
    const name = nameBefore(level, place + 1);
    if (name && value && "value" in value && !constants.has(name)) constants.set(name, value);
  });
}

/** The name that the value at `place` is declared under, or keyed by. */
function nameBefore(level: Token[], place: number): string | undefined {
  const before = level.slice(Math.max(place - 24, 0), place);
  const statement = before.slice(
    before.findLastIndex(({ text }) => text === ";" || text === "," || text === "{") + 1,
  );
  const sign = statement.findLastIndex(({ text }) => text === "=");
  if (
    sign < 0 && statement.length > 0 && statement.every(({ kind }) => kind !== "sign") &&
    level[place].text === "("
  ) {
    return undefined;
  }
  const left = sign < 0 ? statement : statement.slice(0, sign);
  const declaration = left.filter(({ line }) => line === left.at(-1)!.line);
  const colon = declaration.findIndex(({ text }) => text === ":");
  const words =
    (colon > 0 && !/^(public|private|protected)$/.test(declaration[colon - 1].text)
      ? declaration.slice(0, colon)
      : declaration).filter(({ kind }) => kind === "word").map(({ text }) => text);
  return words[0] === "var" ? words[1] : words.at(-1);
}

function splitAtCommas(tokens: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "sign" && token.text === ",") parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

function readItems(
  { inside }: Token,
  constants: Map<string, Entry>,
): { items: List["items"]; unread: Token[][] } {
  const keyed: [number, Entry | List][] = [], unread: Token[][] = [];
  for (const part of splitAtCommas(inside!)) {
    const sign = part.slice(0, 3).findIndex(({ text }) => text === ":" || text === "=");
    if (part[0].text === "dtype") continue;
    const item = readValue(part.slice(sign + 1), constants);
    const key = sign === 1 ? Number((part[0].inside?.[0] ?? part[0]).text) : NaN;
    if (item) keyed.push([key, item]);
    else unread.push(part);
  }
  // Rows keyed by their cases may come in any order.
  if (keyed.every(([key]) => key >= 0)) keyed.sort(([a], [b]) => a - b);
  return { items: keyed.map(([, item]) => item), unread };
}

function readValue(tokens: Token[], constants: Map<string, Entry>): Entry | List | undefined {
  if (tokens.at(-2)?.text === "as") return readValue(tokens.slice(0, -2), constants);
  const last = tokens.at(-1);
  if (!last) return undefined;
  const { line } = last, prefix = tokens.slice(0, -1);
  if (prefix.at(-1)?.text === "*" && prefix.length === 2) {
    return repeated(prefix[0].inside, last, constants);
  }
  if (!last.inside) {
    const negative = prefix.at(-1)?.text === "-";
    if (!(negative ? prefix.slice(0, -1) : prefix).every(isCast)) return undefined;
    const literal = last.kind === "number" ? valueOfLiteral(last.text) : undefined;
    const entry = literal === undefined
      ? constants.get(last.text)
      : { value: Number(literal), bits: typeof literal === "bigint" ? literal : undefined };
    if (!entry) return undefined;
    return negative
      ? { value: 0 - entry.value, bits: entry.bits && -entry.bits, line }
      : { ...entry, line };
  }
  if (!prefix.every(isPartOfType)) return undefined;
  if (last.inside.at(-2)?.text === ";") {
    return repeated(last.inside.slice(0, -2), last.inside.at(-1)!, constants);
  }
  // In C#, `new int[0]` is an empty row; elsewhere `name[0]` is an expression.
  if (last.text === "[" && prefix.at(-1)?.kind === "word") {
    return prefix[0].text === "new" ? { items: [], line } : undefined;
  }
  const { items, unread } = readItems(last, constants);
  if (unread.length > 0) return undefined;
  const isWrapper = last.text === "(" && items.length === 1 && last.inside.at(-1)!.text !== ",";
  return isWrapper ? items[0] : { items, line };
}

function isCast({ text, inside }: Token): boolean {
  return text === "(" && inside!.every(({ kind }) => kind === "word");
}

/** A row before another, with its comma lost, is no type: it holds numbers and commas. */
function isPartOfType({ kind, text, inside }: Token): boolean {
  if (inside) return text !== "{" && inside.filter((token) => token.kind === "number").length <= 1;
  return kind === "word" || ["::", ".", "!", "&"].includes(text);
}

/** Rust's `[-1; 16]` and Python's `[-1] * 16`. */
function repeated(
  value: Token[] | undefined,
  count: Token,
  constants: Map<string, Entry>,
): List | undefined {
  const entry = value && readValue(value, constants), length = Number(count.text);
  const fits = entry && "value" in entry && Number.isInteger(length) && length <= 64;
  return fits ? { items: new Array(length).fill(entry), line: count.line } : undefined;
}

function spell(tokens: Token[]): string {
  return tokens.slice(0, 6).map(({ text, inside }) => inside ? `${text}…` : text).join(" ").slice(
    0,
    60,
  );
}
