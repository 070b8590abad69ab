import { compile } from "../formula.ts";
import { Solver } from "../solver.ts";

/** NaN is itself, and the zeros differ. */
const SAME = "const same = (x, y) => x === y ? 1 / x === 1 / y : x !== x && y !== y;";

/**
 * Builds the terms for `call` on unknown `x[0]`, `x[1]`…, and pins the unknowns to each run's
 * `inputs`. Resolves to whether the terms can then give each run's `output`, and whether they must.
 */
export async function compareWithRuns(solver, { call, runs, ...shipped }) {
  const { script, arithmetic, claims } = compile({
    ...shipped,
    arithmetic: "float64",
    forAll: runs.map(({ inputs }, run) => `x${run}[${inputs.length}] y${run}`).join(" "),
    where: `${SAME} const call = (x) => ${call};`,
    claim: runs.map((_, run) => `same(call(x${run}), y${run})`),
  });
  const pin = (name, value) => `(= |?${name}| ${arithmetic.literal(Number(value))})`;
  const pins = runs.flatMap(({ inputs, output }, run) => [
    ...inputs.map((value, i) => pin(`x${run}[${i}]`, value)),
    pin(`y${run}`, output),
  ]);
  const agrees = script.and(...claims.map(({ holds }) => holds));
  const statusOf = async (goal) => (await solver.check(script.query(...pins, goal))).status;
  return {
    can: await statusOf(agrees) === "sat",
    must: await statusOf(script.not(agrees)) === "unsat",
  };
}

/** Calls `use` with a solver, and closes it afterwards. */
export async function withSolver(use) {
  const solver = new Solver(120);
  try {
    return await use(solver);
  } finally {
    await solver.close();
  }
}
