export { describe, it } from "vitest";
