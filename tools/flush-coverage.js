import { takeCoverage } from "node:v8";
import { afterAll } from "vitest";

// vitest kills its workers, so they never write their coverage on exit.
afterAll(() => takeCoverage());
