/**
 * A mesh's edges. Side s of the triangles runs from `corners[s]` to `corners[nextCorner(s)]`, and
 * edge e is made of the sides listed from `starts[e]` up to `starts[e + 1]`.
 */
export interface EdgeTable {
  count: number;
  starts: Uint32Array;
  sides: Uint32Array;
}

/** The corner that follows another in its triangle. */
export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

/** Whether the triangle that begins at `first` names one vertex twice, and so has no sides. */
export function isCollapsed(corners: Uint32Array, first: number): boolean {
  const a = corners[first], b = corners[first + 1], c = corners[first + 2];
  return a === b || b === c || c === a;
}

/** Groups the triangles' sides by the two vertices that they join, in linear time. */
export function edgeTable(corners: Uint32Array, vertexCount: number): EdgeTable {
  const lower = new Uint32Array(corners.length), upper = new Uint32Array(corners.length);
  const unsorted = new Uint32Array(corners.length);
  let sideCount = 0;
  for (let first = 0; first < corners.length; first += 3) {
    if (isCollapsed(corners, first)) continue;
    for (let side = first; side < first + 3; side++) {
      const from = corners[side], to = corners[nextCorner(side)];
      lower[side] = Math.min(from, to);
      upper[side] = Math.max(from, to);
      unsorted[sideCount++] = side;
    }
  }
  const byUpper = stablySorted(unsorted, sideCount, upper, vertexCount);
  const sides = stablySorted(byUpper, sideCount, lower, vertexCount);
  const starts = new Uint32Array(sideCount + 1);
  let count = 0;
  for (let i = 1; i <= sideCount; i++) {
    const side = sides[i - 1];
    if (i === sideCount || lower[sides[i]] !== lower[side] || upper[sides[i]] !== upper[side]) {
      starts[++count] = i;
    }
  }
  return { count, starts, sides };
}

function stablySorted(
  items: Uint32Array,
  count: number,
  keys: Uint32Array,
  limit: number,
): Uint32Array {
  const next = new Uint32Array(limit + 1);
  for (let i = 0; i < count; i++) next[keys[items[i]] + 1]++;
  for (let key = 0; key < limit; key++) next[key + 1] += next[key];
  const sorted = new Uint32Array(count);
  for (let i = 0; i < count; i++) sorted[next[keys[items[i]]]++] = items[i];
  return sorted;
}
