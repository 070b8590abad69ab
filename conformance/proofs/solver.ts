import {
  init,
  killThreads,
  type Z3_ast,
  type Z3_context,
  Z3_lbool,
  type Z3_model,
  type Z3_tactic,
} from "z3-solver";

/** Values for a lemma's variables. A real is shown by a float64 near it. */
export type Model = Record<string, number | boolean>;

export type Answer =
  | { status: "sat"; model: Model }
  | { status: "unsat" }
  | { status: "unknown"; reason: string };

type Api = Awaited<ReturnType<typeof init>>;

/** Z3, loaded when it is first asked. It takes one question at a time. */
export class Solver {
  #api?: Promise<Api>;

  constructor(private readonly timeoutSeconds: number) {}

  /** Whether an SMT-LIB script can be satisfied, by Z3's default strategy or by the named tactics in turn. */
  async check(script: string, tactic?: string): Promise<Answer> {
    const { Z3 } = await (this.#api ??= init());
    const config = Z3.mk_config();
    // A context to each question keeps its answer and its time independent of the others.
    const context = Z3.mk_context(config);
    Z3.del_config(config);
    try {
      const solver = tactic
        ? Z3.mk_solver_from_tactic(context, tacticOf(Z3, context, tactic))
        : Z3.mk_solver(context);
      Z3.solver_inc_ref(context, solver);
      Z3.update_param_value(context, "timeout", `${Math.ceil(this.timeoutSeconds * 1000)}`);
      Z3.solver_from_string(context, solver, script);
      const code = Z3.get_error_code(context);
      if (code !== 0) return { status: "unknown", reason: Z3.get_error_msg(context, code).trim() };
      const result = await Z3.solver_check(context, solver);
      if (result === Z3_lbool.Z3_L_FALSE) return { status: "unsat" };
      if (result === Z3_lbool.Z3_L_UNDEF) {
        return { status: "unknown", reason: Z3.solver_get_reason_unknown(context, solver) };
      }
      return { status: "sat", model: read(Z3, context, Z3.solver_get_model(context, solver)) };
    } finally {
      Z3.del_context(context);
    }
  }

  /** Ends the solver's threads, which would keep the process alive. */
  async close(): Promise<void> {
    if (this.#api) await killThreads((await this.#api).em);
  }
}

function tacticOf(Z3: Api["Z3"], context: Z3_context, names: string): Z3_tactic {
  // Z3 frees an object that is not held by the time that it makes the next.
  const held = (tactic: Z3_tactic) => (Z3.tactic_inc_ref(context, tactic), tactic);
  return names.split(" ").map((name) => held(Z3.mk_tactic(context, name)))
    .reduce((first, second) => held(Z3.tactic_and_then(context, first, second)));
}

function read(Z3: Api["Z3"], context: Z3_context, model: Z3_model): Model {
  Z3.model_inc_ref(context, model);
  const values: Model = {};
  for (let i = 0; i < Z3.model_get_num_consts(context, model); i++) {
    const declaration = Z3.model_get_const_decl(context, model, i);
    const name = Z3.get_symbol_string(context, Z3.get_decl_name(context, declaration));
    if (!name.startsWith("?")) continue;
    let value = Z3.model_get_const_interp(context, model, declaration) as Z3_ast;
    if (Z3.is_algebraic_number(context, value)) {
      value = Z3.get_algebraic_number_lower(context, value, 17);
    }
    values[name.slice(1)] = parseValue(Z3.ast_to_string(context, value));
  }
  return values;
}

function parseValue(text: string): number | boolean {
  if (text === "true" || text === "false") return text === "true";
  const sign = text.includes("-") ? -1 : 1;
  if (text.startsWith("(_ ")) {
    return text.includes("NaN") ? NaN : sign * (text.includes("oo") ? Infinity : 0);
  }
  if (text.startsWith("(fp ")) {
    const fields = text.match(/#\w+/g)!.map((field) => {
      const width = (field.length - 2) * (field[1] === "x" ? 4 : 1);
      return BigInt(field.replace("#", "0")).toString(2).padStart(width, "0");
    }).join("");
    const { buffer } = BigUint64Array.of(BigInt(`0b${fields}`));
    return new (fields.length === 32 ? Float32Array : Float64Array)(buffer)[0];
  }
  const [numerator, denominator = "1"] = text.replaceAll(".0", "").match(/\d+/g)!;
  // Either part may be past float64's range, so divide first and scale in the exponent.
  const digits = denominator.length + 20;
  return sign *
    Number(`${BigInt(numerator) * 10n ** BigInt(digits) / BigInt(denominator)}e-${digits}`);
}
