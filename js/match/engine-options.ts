import { quote } from '../core/errors.ts';
import { unsuitable } from './errors.ts';

export type OptionValue = string | number | boolean;

/** An option as an engine declares it, in either protocol. */
export interface DeclaredOption {
  name: string;
  type: string;
  min?: number;
  max?: number;
  choices?: string[];
}

/** The types whose values the engine lists or bounds. */
const CLOSED_TYPES = ['check', 'spin', 'combo'];
const CHECK_VALUES = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** Engines ignore what they do not understand, so a misspelt option would quietly make a match test nothing. */
export class DeclaredOptions {
  private readonly owner: string;
  private readonly guestOptions: readonly string[];
  private readonly byName = new Map<string, DeclaredOption>();

  constructor({ name, guestOptions = [] }: { name: string; guestOptions?: readonly string[] }) {
    this.owner = name;
    this.guestOptions = guestOptions;
  }

  add(option: DeclaredOption): void {
    this.byName.set(option.name.toLowerCase(), option);
  }

  get(name: string): DeclaredOption | undefined {
    return this.byName.get(name.toLowerCase());
  }

  /** The option's name as the engine spells it, and the value in the option's type (none for a button). */
  check(name: string, value: OptionValue): { name: string; value?: OptionValue } {
    const option = this.get(name);
    if (!option) {
      const known = [...this.byName.values()].map((declared) => declared.name).join(', ');
      throw unsuitable(this.owner, `has no option ${quote(name)}. It has: ${known || 'none'}`);
    }
    if (this.guestOptions.includes(name) && !CLOSED_TYPES.includes(option.type))
      throw unsuitable(
        this.owner,
        `takes ${option.name} only from the worker's own settings, since it may name a file`,
      );
    return { name: option.name, value: this.convert(option, String(value)) };
  }

  private convert(option: DeclaredOption, text: string): OptionValue | undefined {
    const { name, type, min = -Infinity, max = Infinity, choices = [] } = option;
    const refuse = (expected: string): never => {
      throw unsuitable(this.owner, `takes ${expected} for ${name}, not ${quote(text)}`);
    };
    switch (type) {
      case 'button':
        return undefined;
      case 'check':
        return CHECK_VALUES.get(text.toLowerCase()) ?? refuse('true or false');
      case 'spin':
        return /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max
          ? text
          : refuse(`a whole number from ${min} to ${max}`);
      case 'combo':
        return choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? refuse(choices.join(' or '));
      default:
        return text;
    }
  }
}
