// The tags that decide how the moves are read.
import { memoize } from '../core/memoize.ts';
import type { Variant } from '../core/variant.ts';
import { parseResult } from './pgn-words.ts';
import { plainDashes } from './text.ts';

const VARIANT_NAMES: readonly [Variant, RegExp][] = [
  ['chess', /^(chess|standard|normal|classical|fromposition)$/],
  ['chess960', /^((chess)?960|fischerr?andom(chess)?|frc|wildfr|freestyle)$/],
  ['crazyhouse', /^(crazyhouse(960)?|zh)$/],
];

export const VARIANT_TAGS: Readonly<Record<Variant, string>> = {
  chess: 'Standard',
  chess960: 'Chess960',
  crazyhouse: 'Crazyhouse',
};

export function parseVariantTag(value: string): Variant | undefined {
  const plain = value.toLowerCase().replace(/[\s_/-]/g, '');
  return VARIANT_NAMES.find(([, names]) => names.test(plain))?.[0];
}

export const RULE_TAGS: readonly string[] = ['Variant', 'FEN', 'SetUp', 'Rules', 'DropRestriction'];
const LONGEST_NAME = 'DropRestriction'.length;

const usualName = /* @__PURE__ */ memoize(
  (name: string) => [...RULE_TAGS, 'Result'].find((usual) => usual.toLowerCase() === name.toLowerCase()) ?? name,
);

/** Those tags and `Result` are known in any letter case. */
export function tagName(name: string): string {
  return name.length > LONGEST_NAME ? name : usualName(name);
}

/** Results and positions are given their standard spelling; other values are free text. */
export function tagValue(name: string, value: string): string {
  if (name === 'Result') return parseResult(value) ?? value;
  return name === 'FEN' ? plainDashes(value) : value;
}
