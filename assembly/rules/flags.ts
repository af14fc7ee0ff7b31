/** A variant is a set of these; chess is the empty set. */
export type RuleFlags = i32;

/** Players have hands to drop from, and promoted pieces are remembered. */
export const DROPS: RuleFlags = 1;
/** A captured piece joins the capturer's own hand. Without this it leaves the board. */
export const CAPTURES_TO_HAND: RuleFlags = 2;
