import type { Level } from "../../impl/isosurface/types.ts";
import type { Side } from "../../spec/isosurface/field.ts";
import type { Volume } from "../../spec/isosurface/types.ts";
import type { Point, Violation } from "../../spec/law.ts";

/** The levels that a mesh can be held to. */
export const MESH_LEVELS = ["core", "robust", "faces", "trilinear"] as const;

/** A level that a mesh can be held to. */
export type MeshLevel = typeof MESH_LEVELS[number];

/** The options of `inspectMesh`. */
export interface InspectOptions {
  /** The samples that the mesh was made from, and the isovalue. */
  source?: { volume: Volume } & Level;
  /** The levels that must hold besides `core`. */
  require?: readonly MeshLevel[];
  /** Every opening is a crack, even at the volume's border. */
  closed?: boolean;
  /** Without a `source`: flat rims that bound the whole mesh are its volume's border. */
  open?: boolean;
  /** `topology` judges only how the triangles are joined, which is several times quicker. */
  laws?: "all" | "topology";
  /** How many faults of each law are listed. Default: 5. */
  faults?: number;
  /** Called before each law is judged. */
  progress?(done: number, total: number, law: string): void;
}

/** What one law says of the mesh. */
export interface LawResult {
  law: string;
  level: MeshLevel;
  required: boolean;
  status: "pass" | "fail" | "undecided" | "skip";
  /** Why it was skipped. */
  reason?: string;
  /** How many faults were found; counting stops, and `more` is set, at a limit. */
  count: number;
  more?: true;
  /** The first few, with places in the mesh's own coordinates. */
  faults: Violation[];
}

/** The figures of a mesh, or of one of its connected components. */
export interface Shape {
  triangles: number;
  /** After welding, and leaving out those that no triangle uses. */
  vertices: number;
  edges: number;
  /** Edges with an odd number of triangles. */
  openEdges: number;
  /** Vertices − edges + triangles. */
  euler: number;
  area: number;
  /** Negative if the triangles face inward. There is none unless it is closed and oriented. */
  volume?: number;
}

/** Which of the free choices the mesh's maker was found to have made. */
export interface Findings {
  /** The coordinates that the mesh is in. */
  coordinates: string;
  /** The inside, if the mesh is capped where that meets the volume's border. */
  capped?: Side;
  /** The side that the triangles face. */
  normals: Side;
  /** The side of samples equal to the isovalue, if there are any. */
  ties?: Side;
  /** The side of NaN, if there is any. */
  nans?: Side;
}

/** What `inspectMesh` finds. */
export interface Inspection {
  verdict: "pass" | "fail" | "undecided";
  laws: LawResult[];
  /** There is none if the mesh is not well formed. */
  shape?: Shape & {
    componentCount: number;
    /** The largest few, by triangles. Each has the place of one of its vertices. */
    components: (Shape & { at: Point })[];
  };
  findings?: Findings;
}
