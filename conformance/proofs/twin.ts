// A lemma's broken twin: the same lemma with one thing wrong, which the solver must refute.
import type * as ast from "@babel/types";
import type { Instance } from "./formula.ts";
import { parseStatements, type Rewrite } from "./symbolic/modules.ts";

export type Twin =
  /** A top-level constant of the shipped code gets another value. */
  | { constant: [name: string, value: number] }
  /** In a function or class of the shipped code, one operator (by default the first) is another. */
  | { operator: [name: string, from: string, to: string, occurrence?: number] }
  /** In the shipped WebAssembly, each instruction that reads as the first is the second. */
  | { instruction: [from: string, to: string] }
  /** One of the premises is dropped. */
  | { without: string }
  /** A false claim takes the place of the true one. */
  | { claim: string }
  /** The lemma's constants are these, which are not among its instances. */
  | { instance: Instance };

export function describeTwin(twin: Twin): string {
  if ("constant" in twin) return `with ${twin.constant.join(" = ")}`;
  if ("instruction" in twin) return `with ${twin.instruction[1]} for ${twin.instruction[0]}`;
  if ("without" in twin) return `without ${twin.without}`;
  if ("instance" in twin) return "outside its instances";
  if ("claim" in twin) return `claiming ${twin.claim}`;
  const [name, from, to] = twin.operator;
  return `with ${to} for ${from} in ${name}`;
}

/** What the twin does to the shipped source. One that misses its mark changes nothing, and holds. */
export function rewriteOf(twin: Twin): Rewrite {
  return (name, declaration) => {
    if ("constant" in twin && twin.constant[0] === name) {
      const [statement] = parseStatements(`const _ = ${twin.constant[1]}`, "a twin");
      return (statement as ast.VariableDeclaration).declarations[0];
    }
    if (!("operator" in twin && twin.operator[0] === name)) return declaration;
    const [, from, to, occurrence = 0] = twin.operator;
    const copy = structuredClone(declaration);
    const uses = [...nodesIn(copy)].filter((node) => node.operator === from);
    // Each operator follows its left operand, so this is the order of the text.
    uses.sort((a, b) => (a.left?.end ?? a.start!) - (b.left?.end ?? b.start!));
    if (uses[occurrence]) uses[occurrence].operator = to;
    return copy;
  };
}

function* nodesIn(
  value: unknown,
): Generator<Partial<{ operator: string; left: ast.Node; start: number }>> {
  if (typeof value !== "object" || value === null) return;
  yield value;
  for (const part of Object.values(value)) yield* nodesIn(part);
}
