import { oneOf } from './options.ts';

/** The variants of one board. */
export const VARIANTS = ['chess', 'chess960', 'crazyhouse'] as const;
export type Variant = (typeof VARIANTS)[number];
export const ALL_VARIANTS = ['chess', 'chess960', 'crazyhouse', 'bughouse'] as const;
export type AnyVariant = (typeof ALL_VARIANTS)[number];

/** A set of the flags in assembly/rules/flags.ts. */
export type RuleFlags = number;
export const DROPS = 1;
export const CAPTURES_TO_HAND = 2;
export const DROPPED_ROOK_CASTLES = 4;
export const NO_DROP_MATE = 8;
export const NO_DROP_CHECK = 16;

export const RULE_FLAGS: Readonly<Record<Variant, RuleFlags>> = {
  chess: 0,
  chess960: 0,
  crazyhouse: DROPS | CAPTURES_TO_HAND,
};

/** `swedish` lets a dropped rook castle; `server` does not. */
export const BUGHOUSE_RULE_SETS = ['swedish', 'server'] as const;
export const DROP_RESTRICTIONS = ['none', 'no-mate', 'no-check'] as const;

export interface BughouseRules {
  rules: (typeof BUGHOUSE_RULE_SETS)[number];
  dropRestriction: (typeof DROP_RESTRICTIONS)[number];
}

/** Fills in the defaults, and throws an OptionError for an unknown name. */
export function bughouseRules(given: Partial<BughouseRules> = {}): BughouseRules {
  return {
    rules: oneOf('rule set', given.rules ?? 'swedish', BUGHOUSE_RULE_SETS),
    dropRestriction: oneOf('drop restriction', given.dropRestriction ?? 'none', DROP_RESTRICTIONS),
  };
}

export function bughouseFlags(given?: Partial<BughouseRules>): RuleFlags {
  const { rules, dropRestriction } = bughouseRules(given);
  const restriction = { none: 0, 'no-mate': NO_DROP_MATE, 'no-check': NO_DROP_CHECK }[dropRestriction];
  return DROPS | (rules === 'swedish' ? DROPPED_ROOK_CASTLES : 0) | restriction;
}

/** `given` matters only to bughouse. */
export function ruleFlags(variant: AnyVariant, given?: Partial<BughouseRules>): RuleFlags {
  return variant === 'bughouse' ? bughouseFlags(given) : RULE_FLAGS[variant];
}
