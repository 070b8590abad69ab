// Grades scikit-image's Lewiner, and checks the accusations without the law or its oracle.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { describe, it } from "#test";
import { expandCases } from "../../../reports/case-list.ts";
import { CORNERS } from "../../../spec/isosurface/cube.ts";
import { componentsOf, specimenOf } from "../../../spec/isosurface/mesh/specimen.ts";
import { sheetsOf } from "../../../spec/isosurface/trilinear/sheets.fixtures.js";
import { cornerValues } from "../../../spec/isosurface/trilinear/sheets.ts";
import { subdivide } from "../../../spec/isosurface/trilinear/subdivision.fixtures.js";
import { peerPython } from "../../peers/python.ts";
import { runSuites } from "../../runner/run.ts";
import { programSubject } from "../../subjects/program.ts";
import { askMesh } from "./ask-mesh.ts";
import { gridOf } from "./grids.ts";
import { TRILINEAR_SUITES } from "./trilinear.ts";

const LAW = "mesh.trilinear-topology";
const lewiner = programSubject([
  peerPython(),
  "conformance/peers/python_peers.py",
  "skimage-lewiner",
]);
const { results } = await runSuites(lewiner, TRILINEAR_SUITES, { only: [LAW] });
const resultOf = (name) => results.find(({ law, suite }) => law === LAW && suite === name);

async function withLewiner(work) {
  const session = await lewiner.start();
  try {
    await work(async (grid) => (await askMesh(session, grid)).answer);
  } finally {
    await session.stop();
  }
}

/** Whether a mesh has the sheets that exact subdivision finds on one side of the isovalue. */
function isConfirmedRight({ values, iso }, mesh) {
  return [-1n, 1n].some((side) => {
    const moved = cornerValues([...values], iso).map((g) => (g << 56n) + side);
    return isDeepStrictEqual(sheetsOf(mesh), subdivide(moved).sheets);
  });
}

/** One cell's interpolant, at `steps` + 1 points along each axis. */
function resampled({ values, iso }, steps) {
  const weight = (corner, point) =>
    point.reduce((product, x, k) => product * (CORNERS[corner][k] ? x : steps - x) / steps, 1);
  const at = (...point) => values.reduce((sum, value, c) => sum + value * weight(c, point), 0);
  return gridOf([steps + 1, steps + 1, steps + 1], at, iso);
}

function countComponents(mesh) {
  const specimen = specimenOf(mesh), components = componentsOf(specimen);
  return new Set(specimen.corners.map((vertex) => components.find(vertex))).size;
}

describe("scikit-image's Lewiner", () => {
  it("has the wrong sheets in each shrunk cell, by exact subdivision", () => {
    for (const { name } of TRILINEAR_SUITES.filter(({ thorough }) => !thorough)) {
      const { exhibit } = resultOf(name).counterexample;
      assert.deepEqual(exhibit.size, [2, 2, 2]);
      assert.ok(!isConfirmedRight(exhibit, exhibit.mesh), exhibit.summary);
    }
  });

  // The other suites' cells have features that are finer than any uniform grid.
  it("contradicts itself when a shrunk cell is resampled finely", () =>
    withLewiner(async (extract) => {
      for (const name of ["trilinear-classes", "trilinear-tunnels", "trilinear-random"]) {
        const { exhibit } = resultOf(name).counterexample;
        const fine = await extract(resampled(exhibit, 61));
        assert.notEqual(countComponents(fine), countComponents(exhibit.mesh), exhibit.summary);
      }
    }));

  it("is accused on exactly the single cells that exact subdivision finds wrong", () =>
    withLewiner(async (extract) => {
      for (const name of ["trilinear-classes", "trilinear-saddles"]) {
        const suite = TRILINEAR_SUITES.find((suite) => suite.name === name), wrong = [];
        for (const { id, input } of [...suite.batches(1)].flat()) {
          if (!isConfirmedRight(input(), await extract(input()))) wrong.push(id);
        }
        assert.deepEqual(expandCases(resultOf(name).failing).sort(), wrong.sort());
      }
    }));
});
