// Solver terms, and the SMT-LIB text that defines them.

export type Sort = "Bool" | "Int" | "Real" | "Float32" | "Float64";

/** A value that depends on a lemma's variables. Equal expressions are one object. */
export class Term {
  constructor(readonly sort: Sort, readonly name: string) {}

  toString(): string {
    return this.name;
  }
}

export type Condition = boolean | Term;

/** The code uses something that has no model here, so nothing can be concluded about it. */
export class Unsupported extends Error {}

/** A growing SMT-LIB script. */
export class Script {
  readonly #lines: string[] = [];
  readonly #terms = new Map<string, Term>();

  /** A variable that a counterexample shows. */
  variable(sort: Sort, name: string): Term {
    this.#lines.push(`(declare-const |?${name}| ${sort})`);
    return new Term(sort, `|?${name}|`);
  }

  /** Names an expression. */
  define(sort: Sort, text: string): Term {
    return this.#once(text, sort, (term) => {
      this.#lines.push(`(define-fun ${term} () ${sort} ${text})`);
    });
  }

  /** An unknown that depends only on `key`, of which nothing is known but `facts`. */
  unknown(sort: Sort, key: string, facts: (term: Term) => string[] = () => []): Term {
    return this.#once(`unknown ${key}`, sort, (term) => {
      this.#lines.push(`(declare-const ${term} ${sort})`);
      for (const fact of facts(term)) this.#lines.push(`(assert ${fact})`);
    });
  }

  not(a: Condition): Condition {
    return typeof a === "boolean" ? !a : this.define("Bool", `(not ${a})`);
  }

  and(...all: Condition[]): Condition {
    return this.#connect("and", true, all);
  }

  or(...all: Condition[]): Condition {
    return this.#connect("or", false, all);
  }

  /** The script that asks whether all the conditions can hold at once. */
  query(...conditions: Condition[]): string {
    return [...this.#lines, ...conditions.map((c) => `(assert ${c})`)].join("\n");
  }

  #connect(operator: string, neutral: boolean, all: Condition[]): Condition {
    if (all.includes(!neutral)) return !neutral;
    const open = [...new Set(all)].filter((condition) => condition !== neutral);
    if (open.length <= 1) return open[0] ?? neutral;
    return this.define("Bool", `(${operator} ${open.join(" ")})`);
  }

  #once(key: string, sort: Sort, introduce: (term: Term) => void): Term {
    let term = this.#terms.get(key);
    if (!term) {
      this.#terms.set(key, term = new Term(sort, `t${this.#terms.size}`));
      introduce(term);
    }
    return term;
  }
}
