/**
 * The isosurface extractor and the curve/surface certifier. Both run in a browser.
 *
 * @module
 */
export { GeocertError } from "../spec/errors.ts";
export type * from "../spec/isosurface/types.ts";
export type * from "../spec/intersection/types.ts";
export * from "./isosurface/mod.ts";
export * from "./intersection/mod.ts";
