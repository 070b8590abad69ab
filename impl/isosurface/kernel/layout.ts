// What the kernel and its host agree on. Both compile this file.

// Kinds of sample.
export const INT8 = 0;
export const UINT8 = 1;
export const INT16 = 2;
export const UINT16 = 3;
export const INT32 = 4;
export const UINT32 = 5;
export const INT64 = 6;
export const UINT64 = 7;
export const FLOAT32 = 8;
export const FLOAT64 = 9;

// The packed table is a 16-bit row number for each case and mask, and then the rows. Row c, for c
// below 256, is case c under mask 0.
export const FIRST_ROW = 256 * 64 * 2;
export const ROW_BYTES = 96;

// The fields of a row, by their byte offsets.
export const TRIANGLE_COUNT = 0;
/** How many vertices lie inside the cell. */
export const INNER_COUNT = 1;
/** The mask of faces to decide, and `MAY_TUNNEL`. */
export const QUESTIONS = 2;
/** Which of the edges that a cell owns are cut, as `OWNS_X`, `OWNS_Y` and `OWNS_Z`. */
export const OWN_CUTS = 3;
/** Three for each triangle: an edge, or 12 + i for inner vertex i. */
export const CODES = 4;
/** The 16-bit row number that each link from 0 to 4 leads to. */
export const LINKED_ROWS = 64;
/** The number of edges round the centroid, or 0 if the inner vertices are a tunnel's waist. */
export const CYCLE_LENGTH = 74;
/** Those edges; or the corner of each waist vertex, plus `INSIDE_CORNER` if it is inside. */
export const INNER_SOURCES = 75;

export const MAY_TUNNEL = 64;
export const INSIDE_CORNER = 8;

// A point of a plane owns the edges that leave it along x and y, the edge that reaches it along z,
// and the cell below it that has all three.
export const OWNS_X = 1;
export const OWNS_Y = 2;
export const OWNS_Z = 4;
export const OWNS_CELL = 8;
