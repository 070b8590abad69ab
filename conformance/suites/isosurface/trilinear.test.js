import assert from "node:assert/strict";
import { describe, it } from "#test";
import { extractIsosurface } from "../../../impl/mod.ts";
import { TRILINEAR_MUTANTS } from "../../mutants/isosurface/trilinear.ts";
import { runSuites } from "../../runner/run.ts";
import { builtin, builtinWith } from "../../subjects/builtin.ts";
import { moduleSubject } from "../../subjects/module.ts";
import { TRILINEAR_SUITES } from "./trilinear.ts";

const run = (subject, options) => runSuites(moduleSubject(subject), TRILINEAR_SUITES, options);
const notPassed = ({ results }) => results.filter(({ status }) => status !== "pass");

describe("the trilinear suites", () => {
  it("pass our extractor, and report all 30 classes", async () => {
    const report = await run(builtin);
    assert.deepEqual(notPassed(report), []);
    assert.deepEqual(Object.values(report.suites[0].reached), Array(30).fill(96));
  });

  it("pass an extractor that gives ties to the other side", async () => {
    const report = await run({
      hello: () => ({ levels: ["trilinear"] }),
      extract: ({ size, values, iso }) =>
        extractIsosurface({ size, values }, { above: iso, topology: "trilinear" }),
    }, { only: ["trilinear-saddles/*/on", "trilinear-extremes"] });
    assert.deepEqual(notPassed(report), []);
  });

  it('fail "faces" on every tunnel of a class, and on nothing else', async () => {
    const report = await run(builtinWith("faces"), { only: ["trilinear-classes"] });
    assert.deepEqual(
      notPassed(report).map(({ law, level, failures }) => [law, level, failures]),
      [["mesh.trilinear-topology", "trilinear", 6 * 96]],
    );
  });

  it("catch a rounded interior test only beside the saddles", async () => {
    const { subject } = TRILINEAR_MUTANTS.find(({ name }) => name === "rounded-interior-test");
    const report = await run(subject, { only: ["mesh.trilinear-topology"] });
    assert.deepEqual(notPassed(report).map(({ suite }) => suite), ["trilinear-saddles"]);
  });
});
