export * from "./cube.ts";
export type * from "./types.ts";
