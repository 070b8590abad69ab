// What the kernel asks its host about the cell at a point, when a filter cannot decide.

export declare function exactJoin(point: i32, in1: i32, in2: i32, out1: i32, out2: i32): i32;

export declare function exactLink(point: i32): i32;
