/**
 * What "correct" means for both kernels: pure laws, judged exactly.
 *
 * @module
 */
export * from "./errors.ts";
export * from "./law.ts";
export * from "./isosurface/mod.ts";
export * from "./intersection/mod.ts";
