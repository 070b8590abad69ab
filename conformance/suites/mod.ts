import type { Suite } from "../runner/suite.ts";
import { INTERSECTION_SUITES } from "./intersection/mod.ts";
import { ISOSURFACE_SUITES } from "./isosurface/mod.ts";

/** Every suite of both kernels. */
export const SUITES: Suite[] = [...ISOSURFACE_SUITES, ...INTERSECTION_SUITES];
