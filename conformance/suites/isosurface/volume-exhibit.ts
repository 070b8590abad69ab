// A grid and its mesh as a report shows them.
import { extractIsosurface } from "../../../impl/mod.ts";
import { type Exhibit, type Numeral, toNumeral } from "../../../reports/exhibit.ts";
import { type Convention, placeOfSample } from "../../../spec/isosurface/field.ts";
import type { AnyMesh } from "../../../spec/isosurface/mesh/specimen.ts";
import { trianglesOf } from "./ask-mesh.ts";
import type { SampleGrid } from "./grids.ts";

const MOST_SHOWN = {
  values: 1000,
  valuesInWords: 36,
  sparse: 64,
  sparseInWords: 8,
  triangles: 200,
};

/** Keeps whatever of a grid and its mesh is small enough to look at. */
export function volumeExhibit(grid: SampleGrid, { ties }: Convention, mesh?: AnyMesh): Exhibit {
  const { size, values, iso } = grid;
  const sparse = sparseOf(values), dense = values.length <= MOST_SHOWN.values;
  const inside = ties === "higher" ? { below: iso } : { above: iso };
  return {
    kind: "volume",
    summary: `size ${size.join("×")}, ${iso === 0 ? "" : `isovalue ${iso}, `}${
      valuesInWords(grid, sparse)
    }`,
    size: [...size],
    iso,
    values: dense ? Array.from(values, toNumeral) : undefined,
    sparse: dense ? undefined : sparse,
    ties,
    mesh: mesh && shown(mesh),
    ours: dense || sparse
      ? shown(extractIsosurface({ size, values }, { ...inside, topology: "trilinear" }))
      : undefined,
  };
}

interface Sparse {
  background: Numeral;
  samples: [number, Numeral][];
}

function sparseOf(values: Float32Array): Sparse | undefined {
  const background = values.slice(0, 4 * MOST_SHOWN.sparse).sort().at(
    Math.min(values.length, 4 * MOST_SHOWN.sparse) >> 1,
  )!;
  const samples: Sparse["samples"] = [];
  for (let i = 0; i < values.length; i++) {
    if (Object.is(values[i], background)) continue;
    if (samples.push([i, toNumeral(values[i])]) > MOST_SHOWN.sparse) return undefined;
  }
  return { background: toNumeral(background), samples };
}

function valuesInWords(grid: SampleGrid, sparse?: Sparse): string {
  const { values } = grid;
  if (
    values.length > MOST_SHOWN.valuesInWords && sparse &&
    sparse.samples.length <= MOST_SHOWN.sparseInWords
  ) {
    const others = sparse.samples.map(([i, v]) =>
      `${shortest(Number(v))} at (${placeOfSample(grid, i).join(", ")})`
    );
    return `all ${shortest(Number(sparse.background))}${others.length > 0 ? " but " : ""}${
      others.join(", ")
    }`;
  }
  const first = Array.from(values.subarray(0, MOST_SHOWN.valuesInWords), shortest);
  return `values ${first.join(" ")}${values.length > first.length ? " …" : ""}`;
}

/** The fewest digits that give the same float32. */
function shortest(value: number): string {
  const candidates = Array.from({ length: 9 }, (_, i) => Number(value.toPrecision(i + 1)));
  return String(candidates.find((candidate) => Math.fround(candidate) === value) ?? value);
}

function shown(mesh: AnyMesh): { positions: Numeral[]; indices: number[] } | undefined {
  const corners = mesh.indices?.length ?? mesh.positions.length / 3;
  if (Math.max(corners, mesh.positions.length / 3) > 3 * MOST_SHOWN.triangles) return undefined;
  const indices = trianglesOf(mesh).filter((triangle) => triangle.every(Number.isFinite)).flat();
  return { positions: Array.from(mesh.positions, toNumeral), indices };
}
