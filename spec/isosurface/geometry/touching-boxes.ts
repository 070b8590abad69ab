// Finds the pairs of boxes that touch, without trying them all. Box i has its least x, y and z at
// 6i in a flat list, and its greatest after them.

interface Branch {
  bounds: number[];
  items: number[];
  halves?: [Branch, Branch];
}

const LEAF_SIZE = 12;

/** The pairs of `items` whose closed boxes touch and that pass `test`, each once. */
export function* touchingPairs(
  boxes: ArrayLike<number>,
  items: number[],
  test: (a: number, b: number) => boolean,
): Generator<[number, number]> {
  const root = branchOf(boxes, items);
  const pending: [Branch, Branch][] = [[root, root]];
  while (pending.length > 0) {
    const [a, b] = pending.pop()!;
    if (!touch(a.bounds, 0, b.bounds, 0)) continue;
    if (a === b && a.halves) {
      const [low, high] = a.halves;
      pending.push([low, low], [high, high], [low, high]);
    } else if (a.halves && a.items.length >= b.items.length) {
      pending.push([a.halves[0], b], [a.halves[1], b]);
    } else if (b.halves) pending.push([a, b.halves[0]], [a, b.halves[1]]);
    else {
      const pairs = pairsOfLeaves(boxes, a, b, test);
      if (pairs.length > 0) yield* pairs;
    }
  }
}

function pairsOfLeaves(
  boxes: ArrayLike<number>,
  a: Branch,
  b: Branch,
  test: (a: number, b: number) => boolean,
): [number, number][] {
  const pairs: [number, number][] = [];
  for (const i of a.items) {
    if (!touch(boxes, 6 * i, b.bounds, 0)) continue;
    for (const j of b.items) {
      if ((a !== b || i < j) && touch(boxes, 6 * i, boxes, 6 * j) && test(i, j)) pairs.push([i, j]);
    }
  }
  return pairs;
}

function touch(a: ArrayLike<number>, i: number, b: ArrayLike<number>, j: number): boolean {
  return a[i] <= b[j + 3] && b[j] <= a[i + 3] && a[i + 1] <= b[j + 4] && b[j + 1] <= a[i + 4] &&
    a[i + 2] <= b[j + 5] && b[j + 2] <= a[i + 5];
}

function branchOf(boxes: ArrayLike<number>, items: number[]): Branch {
  const bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const i of items) {
    for (let k = 0; k < 3; k++) {
      if (boxes[6 * i + k] < bounds[k]) bounds[k] = boxes[6 * i + k];
      if (boxes[6 * i + k + 3] > bounds[k + 3]) bounds[k + 3] = boxes[6 * i + k + 3];
    }
  }
  if (items.length <= LEAF_SIZE) return { bounds, items };
  const widths = [0, 1, 2].map((k) => bounds[k + 3] - bounds[k]);
  const axis = widths.indexOf(Math.max(...widths));
  const middle = (i: number) => boxes[6 * i + axis] / 2 + boxes[6 * i + axis + 3] / 2;
  const divide = items.reduce((sum, i) => sum + middle(i) / items.length, 0);
  let low = items.filter((i) => middle(i) < divide),
    high = items.filter((i) => !(middle(i) < divide));
  if (low.length === 0 || high.length === 0) {
    [low, high] = [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  }
  return { bounds, items, halves: [branchOf(boxes, low), branchOf(boxes, high)] };
}
