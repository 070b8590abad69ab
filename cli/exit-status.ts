/** What the process's exit status means, for every command. */
export const EXIT = { holds: 0, fails: 1, badInput: 2, noVerdict: 3 } as const;
