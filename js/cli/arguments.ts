import { InvalidArgumentError, Option } from 'commander';
import { BUGHOUSE_RULE_SETS, DROP_RESTRICTIONS, VARIANTS } from '../core/variant.ts';

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected a number above zero.');
}

export function share(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0 to 1.');
}

export const variantOption = (): Option =>
  new Option('--variant <name>', 'the rules').choices(VARIANTS).default('chess');

export const rulesOption = (): Option =>
  new Option('--rules <name>', 'of bughouse (default: swedish)').choices(BUGHOUSE_RULE_SETS);

export const dropRestrictionOption = (): Option =>
  new Option('--drop-restriction <name>', 'in bughouse (default: none)').choices(DROP_RESTRICTIONS);

export const jsonOption = (): Option => new Option('--json', 'print one JSON object a line');
