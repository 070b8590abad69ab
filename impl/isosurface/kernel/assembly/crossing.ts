// Where the surface crosses an edge, for two edges at a time.

/** True in each lane that is neither infinite nor NaN. */
export function isFiniteLane(x: v128): v128 {
  return f64x2.lt(f64x2.abs(x), f64x2.splat(Infinity));
}

/**
 * How far from `a` to `b` the isovalue lies, kept `clearance` away from both ends. An edge with an
 * end that is not finite is cut at its midpoint.
 */
export function crossings(a: v128, b: v128, iso: v128, clearance: v128): v128 {
  const rise = f64x2.sub(b, a);
  let t = f64x2.div(f64x2.sub(iso, a), rise);
  // The isovalue lies between the ends, so the numerator overflows only if the rise does.
  if (!i64x2.all_true(isFiniteLane(rise))) {
    const half = f64x2.splat(0.5), halfA = f64x2.mul(a, half);
    const halfRise = f64x2.sub(f64x2.mul(b, half), halfA);
    const scaled = f64x2.div(f64x2.sub(f64x2.mul(iso, half), halfA), halfRise);
    t = v128.bitselect(t, v128.bitselect(scaled, half, isFiniteLane(halfRise)), isFiniteLane(rise));
  }
  return f64x2.pmin(f64x2.sub(f64x2.splat(1), clearance), f64x2.pmax(clearance, t));
}
