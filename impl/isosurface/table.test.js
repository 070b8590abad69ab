import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "#test";
import { cellTriangles } from "./table.ts";

describe("cellTriangles", () => {
  it("cuts off corner 0 with one triangle", () => {
    assert.deepEqual(cellTriangles(1, 0), [[0, 4, 8]]);
  });

  it("derives the published table", () => {
    const table = Array.from(
      { length: 256 },
      (_, caseIndex) => Array.from({ length: 64 }, (_, mask) => cellTriangles(caseIndex, mask)),
    );
    assert.equal(
      createHash("sha256").update(JSON.stringify(table)).digest("hex"),
      "39fdabd0efb50e83fca93b34aff5bc795b9908795e7592292eb2e7f8389478ba",
    );
  });

  it("refuses what is no case or mask", () => {
    for (const cell of [[256, 0], [-1, 0], [1.5, 0], [1, 64], [1, undefined], ["1", 0]]) {
      assert.throws(() => cellTriangles(...cell), { code: "InvalidCell" });
    }
  });
});
