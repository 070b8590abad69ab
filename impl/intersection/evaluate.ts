// A cell at one point, by de Casteljau's algorithm.
import { blend, errorAfter, share } from "./blend.ts";
import type { Cell } from "./cell.ts";
import { grownBy, reduce } from "./de-casteljau.ts";
import { up } from "./rounding.ts";

/** Where `evaluate` puts things: four homogeneous numbers each, then the two error bounds. */
export const VALUE = 0, ALONG_U = 4, ALONG_V = 8, COORDINATE_ERROR = 12, WEIGHT_ERROR = 13;
export const JET = 14;

/**
 * Writes the homogeneous value at `x[at]`, `x[at + 1]`, with bounds on its error, and rough
 * derivatives in native parameters. Past the cell's ends, its polynomial is continued.
 */
export function evaluate(cell: Cell, x: Float64Array, at: number, jet: Float64Array): void {
  const { p, q, net, dimension, uStart, uEnd, vStart, vEnd } = cell, row = (q + 1) * dimension;
  const u = x[at], v = q > 0 ? x[at + 1] : vStart, next = q > 0 ? dimension : 0;
  const alphaU = share(uEnd, uStart, u), betaU = share(uStart, uEnd, u);
  const alphaV = share(vEnd, vStart, v), betaV = share(vStart, vEnd, v);
  cell.copy();
  reduce(net, 1, row, p, p - 1, alphaU, betaU);
  if (q > 1) reduce(net, 2, dimension, q, q - 1, alphaV, betaV);
  const rateU = p / (uEnd - uStart), rateV = q / (vEnd - vStart);
  jet[VALUE + 3] = 1;
  jet[ALONG_U + 3] = jet[ALONG_V + 3] = 0;
  for (let c = 0; c < dimension; c++) {
    const near = blend(alphaU, net[c], betaU, net[row + c]);
    const far = blend(alphaU, net[next + c], betaU, net[row + next + c]);
    jet[VALUE + c] = blend(alphaV, near, betaV, far);
    jet[ALONG_U + c] = rateU *
      blend(alphaV, net[row + c] - net[c], betaV, net[row + next + c] - net[next + c]);
    jet[ALONG_V + c] = rateV * (far - near);
  }
  let growth = 1;
  if (u < uStart || u > uEnd) growth = grownBy(p, growth, alphaU, betaU);
  if (v < vStart || v > vEnd) growth = grownBy(q, growth, alphaV, betaV);
  const error = errorAfter(cell.steps + p + q, growth);
  jet[COORDINATE_ERROR] = up(error * cell.radius);
  jet[WEIGHT_ERROR] = dimension === 4 ? error : 0;
}
