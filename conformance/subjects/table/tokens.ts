// Just enough of ten languages to find lists of numbers: words, numbers, signs and brackets.
import { GeocertError } from "../../../spec/errors.ts";

/** A word, number or sign, or a pair of brackets with the tokens between them. */
export interface Token {
  kind: "word" | "number" | "sign" | "brackets";
  /** For brackets, the opening one. */
  text: string;
  line: number;
  inside?: Token[];
  unclosed?: boolean;
}

const DEEPEST = 200;

/** Type arguments belong to their word, so that the comma of `array<i32, 16>` divides nothing. */
const TYPE_ARGUMENTS = [1, 2, 3].reduce((inner) => `<(?:[\\w \\t,:]|${inner}){0,200}>`, "(?!)");

const PATTERN = new RegExp(
  [
    String
      .raw`(?<skip>\s+|\\|//.*|/\*[^]*?(?:\*/|$(?![^]))|#!?\[[^\]\n]{0,200}\]|#(?![ \t]*define\b).*)`,
    String
      .raw`#[ \t]*define[ \t]+(?<macro>\w+)[ \t]+\(?(?<meaning>-?[ \t]*\d\w*)\)?(?=[ \t]*(?:\n|/[/*]))`,
    String.raw`"(?<text>[^"\n]{0,200})"|'(?<character>[^'\n[\](){}]{0,200})'`,
    String
      .raw`(?<number>0[xX](?:[\da-fA-F_]|'(?=\w))+\w*|\d(?:[\d_]|'(?=\d))*(?:\.\d*)?\w*|\.\d+\w*)`,
    String.raw`(?<word>[\p{L}_$][\p{L}\d_$]*)(?:${TYPE_ARGUMENTS})?`,
    String.raw`::|[^]`,
  ].join("|"),
  "gu",
);

/** The tokens of a source file. Unbalanced brackets harm only what is between them. */
export function tokensOf(source: string): Token[] {
  const open: Token[] = [{ kind: "brackets", text: "", line: 1, inside: [] }];
  // A macro may be defined in the middle of an array, so it is moved out, as a declaration.
  const macros: Token[] = [];
  let line = 1;
  for (const match of source.replace(/\r\n?/g, "\n").matchAll(PATTERN)) {
    const { skip, macro, meaning, text, character, number, word } = match.groups!, [whole] = match;
    const { inside } = open.at(-1)!, name = word ?? text ?? character;
    if (skip !== undefined) line += skip.split("\n").length - 1;
    else if (macro !== undefined) macros.push(...tokensOf(`${macro} = ${meaning};`));
    else if (number !== undefined) inside!.push({ kind: "number", text: number, line });
    else if (name !== undefined) inside!.push({ kind: "word", text: name, line });
    else if ("([{".includes(whole)) {
      const brackets: Token = { kind: "brackets", text: whole, line, inside: [], unclosed: true };
      inside!.push(brackets);
      if (open.push(brackets) > DEEPEST) {
        throw new GeocertError(
          "TableNotFound",
          `line ${line} is inside more than ${DEEPEST} brackets`,
        );
      }
    } else if (!")]}".includes(whole)) inside!.push({ kind: "sign", text: whole, line });
    else if (open.length > 1) open.pop()!.unclosed = false;
  }
  return macros.concat(open[0].inside!);
}

/** A literal's value, whatever its base and suffix. Whole numbers are exact at any size. */
export function valueOfLiteral(text: string): bigint | number {
  const plain = text.replace(/['_]/g, "");
  const [whole] = /^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+(?![\d.e]))/i.exec(plain) ?? [];
  return whole === undefined ? parseFloat(plain) : BigInt(whole.slice(0, 80));
}
