export { intersectCurveSurface, PreparedSurface, prepareSurface } from "./intersect.ts";
export { MAX_DEPTH, MAX_NODES } from "./options.ts";
export { MAX_CONTROL_POINTS, MAX_DEGREE } from "./validate.ts";
