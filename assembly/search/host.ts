// What the search asks of JavaScript.

/** Milliseconds on a steady clock. */
export declare function now(): f64;
/** Suspends the search while the host handles its events. Every function that can reach this is instrumented, at a cost. */
export declare function pause(): void;
/** Tells the host that a depth is finished. */
export declare function report(): void;
