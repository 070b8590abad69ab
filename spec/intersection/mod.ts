export type * from "./types.ts";
export type { Answer, ClaimedResult, IntersectionLaw, Question } from "./question.ts";
export { INTERSECTION_LAWS, type Verification, verifyIntersection } from "./laws.ts";
export { strictInterior, trueBounds } from "./certificate.ts";
export { resultCovers } from "./covers.ts";
export { resultDecides } from "./decides.ts";
export { budgetFailsClosed, inputRejected } from "./laws.ts";
export { rootsDistinct, rootsFound, rootsGenuine } from "./roots.ts";
