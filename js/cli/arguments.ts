import { type Command, InvalidArgumentError, Option } from 'commander';
import { OptionError } from '../core/errors.ts';
import { BUGHOUSE_RULE_SETS, DROP_RESTRICTIONS, VARIANTS } from '../core/variant.ts';
import { LANGUAGES } from '../notation/languages.ts';

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const positiveInteger = integerBetween(1, Number.MAX_SAFE_INTEGER);

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Expected a number above zero.');
}

export function share(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0 to 1.');
}

/** Runs a check of the settings, and reports a refusal as bad usage, not as bad input. */
export function checkUsage<Result>(command: Command, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (error instanceof OptionError) command.error(`error: ${error.message}`);
    throw error;
  }
}

export const variantOption = (description = 'the rules'): Option =>
  new Option('--variant <name>', description).choices(VARIANTS).default('chess');

export const rulesOption = (description = 'of bughouse'): Option =>
  new Option('--rules <name>', `${description} (default: swedish)`).choices(BUGHOUSE_RULE_SETS);

export const dropRestrictionOption = (description = 'in bughouse'): Option =>
  new Option('--drop-restriction <name>', `${description} (default: none)`).choices(DROP_RESTRICTIONS);

export const languageOption = (): Option =>
  new Option('--language <name>', 'the notation of the moves').choices(LANGUAGES).default('en');

export const jsonOption = (): Option => new Option('--json', 'print one JSON object a line');
