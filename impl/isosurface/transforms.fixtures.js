// Affine matrices that round every coordinate.
import fc from "fast-check";

export const OBLIQUE = [0.7, 0.2, -0.1, -90.5, -0.3, 0.9, 0.25, 12.25, 0.1, -0.4, 2.5, 33];
export const MIRRORED = [0.2, 0.7, -0.1, 17, 0.9, -0.3, 0.25, -5.5, -0.4, 0.1, 2.5, 0.1];
export const transforms = fc.constantFrom(undefined, OBLIQUE, MIRRORED);
