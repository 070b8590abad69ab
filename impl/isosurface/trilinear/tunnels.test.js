import assert from "node:assert/strict";
import { describe, it } from "#test";
import { ambiguousFaces, CORNERS, EDGES, isInside } from "../../../spec/isosurface/cube.ts";
import { cellCycles, cellSegments } from "../table.ts";
import { LINKS } from "./exact-link.ts";
import { tunnelTriangles, waistPoint } from "./tunnels.ts";

const rows = [];
for (let caseIndex = 0; caseIndex < 256; caseIndex++) {
  for (let mask = 0; mask < 64; mask++) {
    if (mask & ~ambiguousFaces(caseIndex)) continue;
    const tunnels = [...LINKS.keys()].map((link) => tunnelTriangles(caseIndex, mask, link));
    for (const text of new Set(tunnels.filter(Boolean).map((row) => JSON.stringify(row)))) {
      rows.push({ caseIndex, mask, triangles: JSON.parse(text) });
    }
  }
}

const isWaist = (code) => code >= 12;
const sides = (triangles) => triangles.flatMap(([a, b, c]) => [[a, b], [b, c], [c, a]]);

/** A vertex as seen from the cell's centre. Quarters and halves keep all arithmetic exact. */
function fromCentre(code, crossing) {
  const point = isWaist(code)
    ? waistPoint(code - 12)
    : CORNERS[EDGES[code].from].with(EDGES[code].axis, crossing);
  return point.map((x) => x - 1 / 2);
}

function determinant([a, b, c]) {
  const term = (i, j, k) => a[i] * (b[j] * c[k] - b[k] * c[j]);
  return term(0, 1, 2) + term(1, 2, 0) + term(2, 0, 1);
}

describe("tunnelTriangles", () => {
  it("has rows only for these outlines", () => {
    const counts = {};
    for (const { caseIndex, mask, triangles } of rows) {
      const lengths = cellCycles(caseIndex, mask).map((cycle) => cycle.length).sort().join("+");
      const name = `${lengths} in ${triangles.length} triangles`;
      counts[name] = (counts[name] ?? 0) + 1;
    }
    assert.deepEqual(counts, {
      "3+3 in 18 triangles": 8,
      "3+4 in 17 triangles": 48,
      "3+5 in 16 triangles": 48,
      "3+6 in 15 triangles": 16,
      "4+4 in 16 triangles": 12,
      "3+3+6 in 16 triangles": 16,
      // No samples give these: their link needs a concave Q that dips and then rises again.
      "3+9 in 20 triangles": 48,
    });
  });

  it("is an oriented surface with the cell's outlines, and no other side in a face", () => {
    for (const { caseIndex, mask, triangles } of rows) {
      const directed = new Set(sides(triangles).map(String));
      assert.equal(directed.size, 3 * triangles.length);
      const open = sides(triangles).filter(([a, b]) => !directed.has(String([b, a])));
      assert.deepEqual(open.sort(), cellSegments(caseIndex, mask).sort());
      assert.deepEqual(sides(triangles).filter((side) => !side.some(isWaist)).sort(), open);
    }
  });

  it("turns two discs into one tube", () => {
    for (const { caseIndex, mask, triangles } of rows) {
      const edges = new Set(sides(triangles).map((side) => String(side.sort())));
      const euler = new Set(triangles.flat()).size - edges.size + triangles.length;
      assert.equal(euler, cellCycles(caseIndex, mask).length - 2);
    }
  });

  // The determinant is linear in each crossing. If it is nowhere negative with the crossings at
  // their edges' ends, and somewhere positive, it is positive for all crossings in between.
  it("shows one side of every wall triangle to the centre, wherever the crossings lie", () => {
    for (const { caseIndex, triangles } of rows) {
      for (const triangle of triangles.filter((codes) => codes.some(isWaist))) {
        const sign = isInside(caseIndex, triangle.find(isWaist) - 12) ? -1 : 1;
        const volumes = CORNERS.map((ends) =>
          sign * determinant(triangle.map((code, i) => fromCentre(code, ends[i])))
        );
        assert.ok(Math.min(...volumes) >= 0 && Math.max(...volumes) > 0, `${caseIndex}`);
      }
    }
  });

  // The plane through that corner's three neighbours then parts the two sheets.
  it("has no other sheet but a triangle round a corner that the wall keeps away from", () => {
    for (const { triangles } of rows) {
      const others = triangles.filter((codes) => !codes.some(isWaist));
      if (others.length === 0) continue;
      assert.equal(others.length, 1);
      const ends = (edge) => [EDGES[edge].from, EDGES[edge].to];
      const corner = ends(others[0][0]).find((c) => others[0].every((e) => ends(e).includes(c)));
      assert.notEqual(corner, undefined);
      for (const code of triangles.filter((codes) => codes.some(isWaist)).flat()) {
        assert.ok(isWaist(code) ? code - 12 !== corner : !ends(code).includes(corner));
      }
    }
  });
});
