import { quote } from '../core/errors.ts';
import { checkValue, givenEntries, refuseOption, refuseValue } from '../engine/values.ts';

export function checkInteger(name: string, value: number, min: number, max: number): number {
  checkValue(name, { kind: 'spin', min, max }, value);
  return value;
}

export function checkObject(name: string, value: unknown): asserts value is object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) refuseValue(name, 'an object', value);
}

export function checkFields(name: string, value: unknown, fields: readonly string[]): void {
  checkObject(name, value);
  givenEntries(value, fields);
}

/** A line break in a name or value would begin a new protocol command. */
export function checkOneLine(name: string, text: string): string {
  if (typeof text !== 'string') refuseValue(name, 'a string', text);
  if (/\p{Cc}/u.test(text)) refuseOption(`${name} must be one line of text, not ${quote(text)}`);
  return text;
}
