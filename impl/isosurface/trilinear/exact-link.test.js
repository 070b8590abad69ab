import assert from "node:assert/strict";
import { describe, it } from "#test";
import { exactLink } from "./exact-link.ts";

/** Corners 0 and 7 against six ones. Their saddle is at the centre, and is 0 for ends of −3. */
const diagonal = (end) => [end, 1, 1, 1, 1, 1, 1, end];
const negated = (samples) => samples.map((x) => -x);

describe("exactLink", () => {
  it("links opposite corners once the saddle between them is on their side", () => {
    assert.equal(exactLink(diagonal(-3 + 2 ** -51), 0, false), 0);
    assert.equal(exactLink(diagonal(-3 - 2 ** -51), 0, false), 1);
  });

  it("counts a saddle at the isovalue as outside, below or above", () => {
    assert.equal(exactLink(diagonal(-3), 0, false), 0);
    assert.equal(exactLink(negated(diagonal(-3)), 0, true), 0);
    assert.equal(exactLink(negated(diagonal(-3)), 0, false), 2);
    assert.equal(exactLink(diagonal(-3), 0, true), 2);
  });

  it("sees an isovalue that subtraction would lose, at any scale", () => {
    for (const scale of [2 ** -1070, 2 ** -1000, 1, 2 ** 1021]) {
      const samples = diagonal(-3).map((x) => x * scale);
      assert.equal(exactLink(samples, Number.MIN_VALUE, false), 1);
      assert.equal(exactLink(samples, -Number.MIN_VALUE, false), 0);
    }
  });

  it("takes 64-bit integers whole", () => {
    const samples = BigInt64Array.from(diagonal(-3), (x) => BigInt(x) << 60n);
    assert.equal(exactLink(samples, 0, false), 0);
    samples[7]--;
    assert.equal(exactLink(samples, 0, false), 1);
  });

  it("finds no link beside a sample that is not finite", () => {
    for (const x of [NaN, Infinity, -Infinity]) {
      assert.equal(exactLink(diagonal(-9).with(0, x), 0, false), 0);
    }
  });
});
