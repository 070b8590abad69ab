// Finds the arrays of numbers among a source file's tokens, with their names.
import type { Token } from "./tokens.ts";
import { type Constants, type List, readItems, readValue, splitAtCommas } from "./values.ts";

/** An array of numbers. If `flaw` says what could not be read, the rest is listed. */
export interface SourceArray extends List {
  name: string;
  flaw?: string;
  /** How many of its items could not be read. */
  unread: number;
}

/** A list with fewer items than this that holds a longer one is a record or a call, not an array. */
const FEWEST_ITEMS = 8;

/** A list this long is data, even if little of it can be read. */
export const MANY_ITEMS = 240;

/** No declaration has more tokens before its value. */
const LONGEST_DECLARATION = 32;

/** Words that may follow a declared name. */
const ATTRIBUTE = /^(__attribute__|alignas|PROGMEM)$/;

/** The arrays of at least eight items, in the file's order. */
export function arraysIn(tokens: Token[]): SourceArray[] {
  const constants: Constants = new Map();
  collectConstants(tokens, constants);
  const arrays: SourceArray[] = [];
  const search = (level: Token[], outerName?: string) =>
    level.forEach((token, place) => {
      if (!token.inside) return;
      const name = nameBefore(level, place) ?? outerName;
      const array = arrayOf(token, constants);
      if (array) arrays.push({ ...array, name: name ?? `line-${token.line}` });
      else search(token.inside, name);
    });
  // A file that is made to be included declares nothing, and is itself the inside of an array.
  const declares = tokens.some(({ text }) => text === "=");
  search(declares ? tokens : [{ kind: "brackets", text: "{", line: 1, inside: tokens }]);
  return arrays;
}

function arrayOf(
  { inside = [], line, unclosed }: Token,
  constants: Constants,
): Omit<SourceArray, "name"> | undefined {
  const { length } = splitAtCommas(inside);
  if (length < FEWEST_ITEMS || inside.some(isFieldName)) return undefined;
  const { items, unread } = readItems(inside, constants);
  const readable = items.length >= FEWEST_ITEMS && unread.length <= items.length / 4;
  const isCode = inside.some(({ text }) => text === ";" || text === "=");
  if (!readable && (length < MANY_ITEMS || isCode)) return undefined;
  const flaw = unclosed ? "its brackets are never closed" : unread[0] && flawOf(unread[0].tokens);
  return { line, items, flaw, unread: unread.length };
}

function isFieldName({ kind, text }: Token, place: number, level: Token[]): boolean {
  return kind === "word" && level[place + 1]?.text === ":" && !/^\d+$/.test(text);
}

function flawOf(tokens: Token[]): string {
  const start = tokens.slice(0, 6).map(({ text, inside }) => inside ? `${text}…` : text).join(" ");
  return `line ${tokens[0].line} has "${start.slice(0, 60)}" where a number or a list should be`;
}

/** `const X = -1` and `X: u8 = 255` let X stand for a number. */
function collectConstants(level: Token[], constants: Constants): void {
  level.forEach((token, place) => {
    if (token.inside) return collectConstants(token.inside, constants);
    if (token.text !== "=") return;
    const rest = level.slice(place + 1, place + 6).filter(({ line }) => line === token.line);
    const end = rest.findIndex(({ text }) => text === ";" || text === ",");
    const value = readValue(end < 0 ? rest : rest.slice(0, end), constants);
    const name = nameBefore(level, place + 1);
    if (name && "value" in value && !constants.has(name)) constants.set(name, value);
  });
}

/** The name that the value at `place` is declared under, or keyed by. */
function nameBefore(level: Token[], place: number): string | undefined {
  const statement = statementBefore(level, place);
  const sign = statement.findLastIndex(({ text }) => text === "=");
  const isCall = level[place]?.text === "(" && statement.every(({ kind }) => kind !== "sign");
  if (isCall) return undefined;
  const left = sign < 0 ? statement : statement.slice(0, sign);
  const declaration = left.filter(({ line }) => line === left.at(-1)!.line);
  // After a colon comes a type, unless it ends a C++ access label.
  const colon = declaration.findIndex(({ text }) => text === ":");
  const isTyped = colon > 0 && !/^(public|private|protected)$/.test(declaration[colon - 1].text);
  const words = (isTyped ? declaration.slice(0, colon) : declaration)
    .filter(({ kind, text }) => kind === "word" && !ATTRIBUTE.test(text)).map(({ text }) => text);
  // In Go, the type follows the name.
  return words[0] === "var" ? words[1] : words.at(-1);
}

function statementBefore(level: Token[], place: number): Token[] {
  const before = level.slice(Math.max(place - LONGEST_DECLARATION, 0), place);
  // The braces of a C# property, `Name { get; } = …`, end no statement.
  const boundary = before.findLastIndex(({ text }, i) =>
    text === ";" || text === "," || text === "{" && before[i + 1]?.text !== "="
  );
  return before.slice(boundary + 1);
}
