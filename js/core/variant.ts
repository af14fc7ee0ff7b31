export const VARIANTS = ['chess', 'chess960', 'crazyhouse'] as const;
export type Variant = (typeof VARIANTS)[number];

/** A set of the flags in assembly/rules/flags.ts. */
export type RuleFlags = number;
export const DROPS = 1;
export const CAPTURES_TO_HAND = 2;

export const RULE_FLAGS: Readonly<Record<Variant, RuleFlags>> = {
  chess: 0,
  chess960: 0,
  crazyhouse: DROPS | CAPTURES_TO_HAND,
};
