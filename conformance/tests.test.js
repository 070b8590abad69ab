import assert from "node:assert/strict";
import { describe, it } from "#test";
import { certify } from "./certify.ts";
import { builtinWith } from "./subjects/builtin.ts";
import { conformanceTests } from "./tests.ts";

const only = ["borders"];
const { extract } = builtinWith("plain");

/** Loses a triangle of each grid of the given widths. */
const leaky = (...widths) => ({
  extract(request) {
    const { positions, indices } = extract(request);
    return { positions, indices: indices.subarray(widths.includes(request.size[0]) ? 3 : 0) };
  },
});

/** The outcome of each test, by its law. */
async function outcomes(subject, settings) {
  const tests = await conformanceTests(subject, { only, ...settings });
  return Object.fromEntries(tests.map(({ name, options, fn }) => {
    assert.equal(options.skip, options.ignore);
    try {
      fn();
      return [name.split(":")[0], options.skip ? "skip" : "pass"];
    } catch (error) {
      return [name.split(":")[0], options.skip ? "hidden" : `fail ${error.message}`];
    }
  }));
}

describe("conformanceTests", () => {
  it("gives one test a law, and skips a law broken above the claimed level", async () => {
    const { laws } = await certify({ extract }, { only });
    const expected = Object.keys(laws).map((law) => [law, /topology/.test(law) ? "skip" : "pass"]);
    assert.deepEqual(await outcomes({ extract }), {
      ...Object.fromEntries(expected),
      levels: "pass",
    });
  });

  it("fails the broken law, with its smallest input", async () => {
    const tests = await outcomes(leaky(5));
    assert.match(tests["mesh.crack-free"], /^fail borders: .*size 5×2×2/s);
    assert.match(tests.levels, /^fail/);
    assert.equal(tests["mesh.well-formed"], "pass");
  });

  it("fails a run that judged nothing", async () => {
    const tests = await outcomes({ extract: () => ({ unsupported: "not today" }) });
    assert.match(tests.levels, /^fail/);
    assert.ok(!Object.values(tests).includes("pass"));
  });

  it("fails only what is worse than a baseline", async () => {
    const baseline = await certify(leaky(5), { only });
    const known = await outcomes(leaky(5), { baseline });
    assert.deepEqual([known["mesh.crack-free"], known.levels], ["skip", "pass"]);
    assert.match((await outcomes(leaky(5, 6), { baseline }))["mesh.crack-free"], /^fail/);
    assert.equal((await outcomes(leaky(), { baseline })).levels, "pass");
    assert.match((await outcomes(leaky(), { baseline, strictBaseline: true })).levels, /^fail/);
  });
});
