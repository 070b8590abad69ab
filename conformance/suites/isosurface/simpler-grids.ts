// Simpler grids, for shrinking. An ordinary grid's are ordinary, so a shrunk case stays fair.
import { perAxis, type SampleGrid, window } from "./grids.ts";

/** Past this many samples, each trial is too slow to do more than crop. */
const MOST_TO_EDIT = 2 ** 19;
/** Samples are cleared in at most this many runs at a time. */
const MOST_RUNS = 64;

/** Smaller grids, then plainer values. */
export function* simplerGrids(grid: SampleGrid): Generator<SampleGrid> {
  const editable = grid.values.length <= MOST_TO_EDIT;
  yield* crops(grid, (n) => n >> 1);
  if (!editable) return;
  yield* crops(grid, (n) => n >> 3);
  yield* crops(grid, () => 1);

  const { size, values, iso } = grid;
  const signOf = (value: number) => Number.isFinite(value) ? Math.sign(value - iso) : value;
  const signs = values.map(signOf);
  if (iso !== 0 || signs.some((sign, i) => !Object.is(sign, values[i]))) {
    yield { size, values: signs, iso: 0 };
  }

  const unit =
    values.reduce((most, v) => Number.isFinite(v) ? Math.max(most, Math.abs(v - iso)) : most, 0) ||
    1;
  for (const plain of [() => iso - unit, (value: number) => iso + unit * signOf(value)]) {
    const others = [...values.keys()].filter((i) =>
      !Object.is(Math.fround(plain(values[i])), values[i])
    );
    for (let runs = 2; runs < 2 * Math.min(others.length + 1, MOST_RUNS); runs *= 2) {
      const length = Math.ceil(others.length / runs);
      for (let start = 0; start < others.length; start += length) {
        const edited = values.slice();
        for (const i of others.slice(start, start + length)) edited[i] = plain(values[i]);
        yield { size, values: edited, iso };
      }
    }
  }
}

function* crops(grid: SampleGrid, cutFrom: (samples: number) => number): Generator<SampleGrid> {
  for (const axis of [2, 1, 0]) {
    const cut = Math.min(cutFrom(grid.size[axis] - 1), grid.size[axis] - 2);
    if (cut < 1) continue;
    const size = perAxis((k) => k === axis ? grid.size[k] - cut : grid.size[k]);
    for (const start of [0, cut]) yield window(grid, perAxis((k) => k === axis ? start : 0), size);
  }
}
