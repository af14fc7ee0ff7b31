import { quote } from '../core/errors.ts';
import { checkValue, refuseOption } from '../engine/values.ts';

export function checkInteger(name: string, value: number, min: number, max: number): number {
  checkValue(name, { kind: 'spin', min, max }, value);
  return value;
}

/** A line break in a name or value would begin a new protocol command. */
export function checkOneLine(name: string, text: string): string {
  if (/\p{Cc}/u.test(text)) refuseOption(`${name} must be one line of text, not ${quote(text)}`);
  return text;
}
