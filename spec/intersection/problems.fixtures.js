// Small problems whose roots can be worked out by hand.
const LINEAR = [0, 0, 1, 1];
export const QUADRATIC = [0, 0, 0, 1, 1, 1];

/** (u, v, 0). */
export const SQUARE = {
  degreeU: 1,
  degreeV: 1,
  knotsU: LINEAR,
  knotsV: LINEAR,
  points: [[[0, 0, 0], [0, 1, 0]], [[1, 0, 0], [1, 1, 0]]],
};

/** A square tube about the z axis, with a seam at x = 1, y = 0. */
export const TUBE = {
  ...SQUARE,
  knotsU: [0, 0, 1, 2, 3, 4, 4],
  points: [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 0]].map(([x, y]) => [[x, y, 0], [x, y, 1]]),
};

export const line = (from, to) => ({ degree: 1, knots: LINEAR, points: [from, to] });

/** One root, at t = 1/3, with |det J| = 3. */
export const pierce = (u = 0.3, v = 0.6) => ({
  curve: line([u, v, -1], [u, v, 2]),
  surface: SQUARE,
});

/** (t, 1/2, (t − 1/2)² − depth): roots at t = u = 1/2 ± √depth. */
export const dip = (depth) => ({
  curve: {
    degree: 2,
    knots: QUADRATIC,
    points: [[0, 0.5, 0.25 - depth], [0.5, 0.5, -0.25 - depth], [1, 0.5, 0.25 - depth]],
  },
  surface: SQUARE,
});

export function boxAround([t, u, v], radius = 1e-10) {
  const around = (x) => [x - radius, x + radius];
  return { t: around(t), u: around(u), v: around(v) };
}

/** A certificate with slack bounds, for a root of a problem on `SQUARE`. */
export function certificate(place, fields = {}) {
  const point = [place[1], place[2], 0];
  return {
    ...boxAround(place),
    point,
    residual: 1e-9,
    determinant: 1e-9,
    onEdge: false,
    ...fields,
  };
}

export function result(roots, boxes = []) {
  const unresolved = boxes.map((box) => ({ ...box, reason: "singular" }));
  return { status: boxes.length > 0 ? "unresolved" : "complete", nodes: 1, roots, unresolved };
}

export function approximate(...places) {
  return { status: "approximate", roots: places.map(([t, u, v]) => ({ t, u, v })) };
}

/** What a law says: "pass", "undecided", or its first accusation. */
export function say(law, question, answer) {
  const violations = [...law.violations(question, answer)];
  const accusation = violations.find((violation) => !violation.undecided);
  return accusation?.message ?? (violations.length > 0 ? "undecided" : "pass");
}
