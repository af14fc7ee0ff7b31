import { OptionError, quote } from './errors.ts';

/** Returns `value` if it is one of `choices`, and otherwise throws an OptionError that lists them. */
export function oneOf<Choice extends string>(name: string, value: Choice, choices: readonly Choice[]): Choice {
  if (choices.includes(value)) return value;
  throw new OptionError('invalid-option', `The ${name} is ${quote(String(value))}, not one of ${choices.join(', ')}`);
}
