import picomatch from "picomatch";

/** Which laws to judge on which cases. */
export interface Selection {
  /** Whether the law is wanted on every case. */
  hasLaw(law: string): boolean;
  /** Whether every law is wanted on the case. */
  hasCase(suite: string, id: string): boolean;
}

/** A glob selects the laws whose ids it matches, and the cases at or below the paths that it does. */
export function selectionOf(globs: string[] | undefined): Selection {
  if (!globs) return { hasLaw: () => true, hasCase: () => true };
  const hasLaw = picomatch(globs),
    hasPath = picomatch(globs.flatMap((glob) => [glob, `${glob}/**`]));
  return { hasLaw: (law) => hasLaw(law), hasCase: (suite, id) => hasPath(`${suite}/${id}`) };
}
