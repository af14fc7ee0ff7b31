import { InvalidArgumentError, Option } from 'commander';
import { VARIANTS } from '../core/variant.ts';

export function integerBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const variantOption = (): Option =>
  new Option('--variant <name>', 'the rules').choices(VARIANTS).default('chess');

export const jsonOption = (): Option => new Option('--json', 'print one JSON object a line');
