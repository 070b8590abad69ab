/** A place in model space. */
export type Point = readonly [x: number, y: number, z: number];

/** One way in which an answer breaks a law. */
export interface Violation {
  /** The cause, in words that make sense without geocert's source. */
  message: string;
  /** Where: one point, the ends of an edge, or the corners of one or more triangles. */
  at?: Point[];
  /** The exact check reached its stated limit. This is neither a pass nor an accusation. */
  undecided?: true;
}

/** A named claim about an answer, with a pure function that lists its violations. */
export interface Law<Input, Output> {
  id: string;
  /** The claim, in one sentence. */
  statement: string;
  violations(input: Input, output: Output): Iterable<Violation>;
}

/** The levels, each kernel's default first. */
export const LEVELS = ["core", "robust", "faces", "trilinear", "roots", "certified"] as const;

/** A set of (law, suite) pairs that a subject can claim. */
export type Level = typeof LEVELS[number];

/** The version of the laws and suites. It changes when a verdict can. */
export const SPEC_VERSION = "1.0";
