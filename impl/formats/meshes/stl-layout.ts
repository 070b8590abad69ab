/** Binary STL is a title, a count, and then for each triangle a normal, three corners and a tag. */
export const STL = { countAt: 80, recordsAt: 84, recordLength: 50, cornersAt: 12 } as const;
