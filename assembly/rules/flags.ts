/** A variant is a set of these; chess is the empty set. */
export type RuleFlags = i32;

/** Players have hands to drop from, and promoted pieces are remembered. */
export const DROPS: RuleFlags = 1;
/** A captured piece joins the capturer's own hand. Without this it leaves the board. */
export const CAPTURES_TO_HAND: RuleFlags = 2;
/** A rook dropped on its own corner may castle with a king that has never moved. */
export const DROPPED_ROOK_CASTLES: RuleFlags = 4;
/** These two are for bughouse only. */
export const NO_DROP_MATE: RuleFlags = 8;
export const NO_DROP_CHECK: RuleFlags = 16;
