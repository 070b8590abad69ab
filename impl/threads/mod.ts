/**
 * Extraction on worker threads, for Node and Deno.
 *
 * @module
 */
export { extractIsosurfaceInThreads, type ThreadOptions } from "./extract.ts";
