// No triangle is degenerate and no two cross, wherever the crossings lie.
//
// If two triangles have a point in common beyond what they share, subtract its barycentric
// coordinates in one from those in the other. That gives weights c, not all zero, with Σ c = 0 and
// Σ c·vertex = 0, positive only on one triangle and negative only on the other. A degenerate
// triangle has such weights too, with itself as both. So it is enough that none exist.
//
// A crossing t enters that sum once, times its vertex's weight. Calling the product w leaves only
// linear conditions on c and w, which the solver decides for all crossings at once.
import { cellCycles, fanCycles } from "../../../impl/isosurface/table.ts";
import { waistPoint } from "../../../impl/isosurface/trilinear/tunnels.ts";
import { CORNERS, EDGES, FACES, FIRST_CENTROID } from "../../../spec/isosurface/cube.ts";
import type { Instance } from "../formula.ts";
import { lemma } from "../lemma.ts";
import type { Theorem } from "../theorem.ts";
import { linkOf, ofEveryRow } from "./local-facts.ts";
import { isReachable } from "./reachable.ts";
import { broken, nameOf, type Row, rowsOf, SHIPPED_TABLE } from "./rows.ts";
import { oneOfEachShape } from "./shapes.ts";

/** How far along each axis rounding may move a centroid, as a share of its cell. */
export const CENTROID_SLACK = 1 / 16;

/** The first of the 12 cells whose two hexagons can cross. No samples give them. */
export const CROSSING_CELL = { caseIndex: 105, mask: 3 };

const IS_PRODUCT = `const isProduct = (w, c) =>
  c === 0 && w === 0 || 0 < w && w < c || c < w && w < 0;`;

const WEIGHTS = `${IS_PRODUCT}
  const sum = (terms) => terms.reduce((a, b) => a + b, 0);
  // A centroid passes its weight on to the crossings that it is the mean of.
  const total = vertices.map((vertex, i) =>
    vertex.isMean ? 0 : c[i] + sum(vertex.means.map(([j, count]) => c[j] / count)));
  const moment = (axis) =>
    sum(vertices.map((vertex, i) => vertex.axis === axis ? w[i] : vertex.at[axis] * total[i]));
  const slack = sum(vertices.map((vertex, i) => vertex.slack === 0 ? 0 : vertex.slack * Math.abs(c[i])));
  const isOnOneTriangle = (sign) =>
    triangles.some((triangle) => c.every((x, i) => triangle.some((j) => j === i) || sign * x <= 0));`;

const CROSSINGS_ON_EDGES = "vertices.every((v, i) => v.axis < 0 || isProduct(w[i], total[i]))";

const NO_WEIGHTS = {
  unit: "shapes",
  arithmetic: "real",
  tactic: "smt",
  forAll: "c[vertices.length] w[vertices.length]",
  where: WEIGHTS,
  given: [
    CROSSINGS_ON_EDGES,
    "sum(c) === 0 && [0, 1, 2].every((axis) => Math.abs(moment(axis)) <= slack)",
    "isOnOneTriangle(1) && isOnOneTriangle(-1)",
  ] as string[],
  claim: "c.every((x) => x === 0)",
} as const;

/** A row's vertices and triangles, as the lemma reads them. */
function instanceOf(row: Row): Instance {
  const codes = [...new Set(row.triangles.flat())].sort((a, b) => a - b);
  const isMean = (code: number) => code >= FIRST_CENTROID && !row.link;
  const rings = codes.map((code) =>
    isMean(code) ? linkOf(row.triangles, code).map(([e]) => e) : []
  );
  const vertices = codes.map((code) => {
    const edge = EDGES[code];
    return {
      isMean: isMean(code),
      means: rings.flatMap((ring, j) => ring.includes(code) ? [[j, ring.length]] : []),
      axis: edge?.axis ?? -1,
      at: edge ? CORNERS[edge.from] : isMean(code) ? [0, 0, 0] : waistPoint(code - FIRST_CENTROID),
      slack: isMean(code) ? CENTROID_SLACK : 0,
    };
  });
  const triangles = row.triangles.map((triangle) => triangle.map((code) => codes.indexOf(code)));
  return { row: nameOf(row), vertices, triangles };
}

function shapesOf(wanted: (row: Row) => boolean): Instance[] {
  const rows = rowsOf(SHIPPED_TABLE).filter((row) => row.triangles.length > 0 && wanted(row));
  return oneOfEachShape(rows).map(instanceOf);
}

const products = lemma({
  id: "embedding.products",
  statement:
    "The linear conditions that stand for a weight times a crossing admit every such product.",
  arithmetic: "real",
  forAll: "c t",
  where: IS_PRODUCT,
  given: ["0 < t", "t < 1"],
  claim: "isProduct(c * t, c)",
  twin: { without: "t < 1" },
});

const cells = lemma({
  id: "embedding.cells",
  statement: "In each of the 620 cells that samples can give, for all crossings strictly inside " +
    "their edges and with a centroid up to 1/16 out of place, no triangle is degenerate and no " +
    "two meet beyond what they share.",
  ...NO_WEIGHTS,
  instances: () => shapesOf((row) => !row.link && isReachable(row)),
  twin: {
    instance: instanceOf({
      ...CROSSING_CELL,
      link: 0,
      triangles: SHIPPED_TABLE(CROSSING_CELL.caseIndex, CROSSING_CELL.mask),
    }),
  },
});

const tunnels = lemma({
  id: "embedding.tunnels",
  statement: "In each cell with a tunnel, for all crossings strictly inside their edges, no " +
    "triangle is degenerate and no two meet beyond what they share.",
  ...NO_WEIGHTS,
  instances: () => shapesOf((row) => row.link > 0),
  twin: { without: CROSSINGS_ON_EDGES },
});

const innerVertices = ofEveryRow({
  id: "embedding.inner-vertices",
  statement: "For all crossings, each centroid and each tunnel's vertex is more than 1/16 of the " +
    "cell from every face.",
  flaw({ triangles, link }) {
    const near = triangles.flat().find((code) => {
      if (code < FIRST_CENTROID) return false;
      if (link) {
        return waistPoint(code - FIRST_CENTROID).some((x) => Math.min(x, 1 - x) <= CENTROID_SLACK);
      }
      // Each crossing on a face keeps the mean one share away from the opposite face.
      const ring = linkOf(triangles, code).map(([edge]) => edge);
      const countOn = (edges: readonly number[]) => ring.filter((e) => edges.includes(e)).length;
      return FACES.some(({ edges }) => countOn(edges) <= CENTROID_SLACK * ring.length);
    });
    return near === undefined ? undefined : `vertex ${near} can come near a face`;
  },
  twin: broken(
    "with each cycle fanned from its centroid",
    (caseIndex, mask) => fanCycles(cellCycles(caseIndex, mask), () => -1),
  ),
});

export const EMBEDDING_THEOREMS: Theorem[] = [products, cells, tunnels, innerVertices];
