import { quote } from '../core/errors.ts';
import { type Declaration, SETTINGS } from '../engine/settings.ts';
import type { Settings } from '../engine/types.ts';
import { checkValue, refuseOption } from '../engine/values.ts';

/** Options of the protocol alone. `Ponder` only tells a GUI that it may send `go ponder`. */
const PROTOCOL_OPTIONS = {
  ponder: { uciName: 'Ponder', kind: 'check', initial: false },
  showWdl: { uciName: 'UCI_ShowWDL', kind: 'check', initial: false },
} satisfies Record<string, Declaration>;

const OPTIONS: [string, Declaration][] = Object.entries({ ...SETTINGS, ...PROTOCOL_OPTIONS });
const CLEAR_HASH = 'Clear Hash';
const EMPTY = '<empty>';

export type OptionChange = Partial<Settings> & { ponder?: boolean; showWdl?: boolean; clearHash?: true };

function describeOption(option: Declaration): string {
  const head = `option name ${option.uciName} type ${option.kind} default ${option.initial === '' ? EMPTY : option.initial}`;
  if (option.kind === 'spin') return `${head} min ${option.min} max ${option.max}`;
  return option.kind === 'combo' ? [head, ...option.choices].join(' var ') : head;
}

export function optionLines(): string[] {
  return [...OPTIONS.map(([, option]) => describeOption(option)), `option name ${CLEAR_HASH} type button`];
}

/** Text that is not of the option's kind is kept, for `checkValue` to quote. */
function parseValue({ kind }: Declaration, text: string): unknown {
  const lowerCase = text.toLowerCase();
  if (kind === 'spin') return /^[+-]?\d+(\.0*)?$/.test(text) ? Number(text) : text;
  if (kind === 'check') return lowerCase === 'true' || (lowerCase === 'false' ? false : text);
  if (kind === 'combo') return lowerCase;
  return text === EMPTY ? '' : text;
}

/** Reads what follows `setoption`. The spaces inside a value are kept, since it may be a path. */
export function parseSetOption(text: string): OptionChange {
  const separator = /\svalue(\s|$)/.exec(text);
  const [keyword, ...words] = text.slice(0, separator?.index).trim().split(/\s+/);
  if (keyword !== 'name' || words.length === 0) refuseOption('Expected "setoption name <name> value <value>"');
  const name = words.join(' ');
  const isNamed = (uciName: string): boolean => uciName.toLowerCase() === name.toLowerCase();
  if (isNamed(CLEAR_HASH)) return { clearHash: true };

  const [key, option] =
    OPTIONS.find(([, { uciName }]) => isNamed(uciName)) ?? refuseOption(`There is no option ${quote(name)}`);
  const value = parseValue(option, separator ? text.slice(separator.index + separator[0].length).trim() : '');
  checkValue(option.uciName, option, value);
  return { [key]: value };
}
