import { PositionError, quote } from '../core/errors.ts';
import { oneOf } from '../core/options.ts';
import { LEAST, type NumericLimit, SWITCHES } from '../engine/limits.ts';
import type { Limits, PositionInput } from '../engine/types.ts';
import { checkValue, refuseOption, refuseValue } from '../engine/values.ts';
import { BOARDS, type Board } from '../notation/two-boards.ts';

/** Reads the words after `position`. */
export function parsePosition([kind, ...words]: string[]): PositionInput {
  const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
  const moves = words.slice(movesAt + 1);
  if (kind === 'fen') return { fen: words.slice(0, movesAt).join(' '), moves };
  if (kind === 'startpos' && movesAt === 0) return { moves };
  const [expected, found] = kind === 'startpos' ? ['"moves"', words[0]] : ['"startpos" or "fen"', kind ?? ''];
  throw new PositionError('invalid-fen', `Expected ${expected}, not ${quote(found)}`);
}

export function parseDepth(name: string, word: string | undefined, max: number): number {
  const depth = /^\d+$/.test(word ?? '') ? Number(word) : (word ?? '');
  checkValue(name, { kind: 'spin', min: 1, max }, depth);
  return depth as number;
}

const isNumeric = (word: string): word is NumericLimit => Object.hasOwn(LEAST, word);
const isSwitch = (word: string): word is (typeof SWITCHES)[number] => (SWITCHES as readonly string[]).includes(word);
const isKeyword = (word: string): boolean =>
  isNumeric(word) || isSwitch(word) || word === 'searchmoves' || word === 'mustmove';

/** A GUI that sends too small a number, such as `depth 0`, still wants a move. */
function parseLimit(name: NumericLimit, word = ''): number {
  if (!/^[+-]?\d{1,30}(\.\d*)?$/.test(word)) refuseValue(name, 'a number', word);
  return Math.max(Number(word), LEAST[name]);
}

/**
 * Reads the words after `go`. The protocol has unknown words skipped, but if they are all there is, the command is
 * refused: a misspelt limit must not start an endless search.
 */
export function parseGo(words: string[]): { limits: Limits; complaint?: string } {
  const limits: Limits = {};
  const unknown: string[] = [];
  for (let index = 0; index < words.length;) {
    const word = words[index++];
    if (isNumeric(word)) {
      limits[word] = parseLimit(word, words[index++]);
    } else if (isSwitch(word)) {
      limits[word] = true;
    } else if (word === 'mustmove') {
      limits.mustmove = oneOf('board after mustmove', words[index++]?.toLowerCase() as Board, BOARDS);
    } else if (word === 'searchmoves') {
      const first = index;
      while (index < words.length && !isKeyword(words[index])) index++;
      limits.searchmoves = words.slice(first, index);
    } else {
      unknown.push(word);
    }
  }
  if (unknown.length === 0) return { limits };
  const complaint = `There is no limit ${quote(unknown[0])}`;
  return Object.keys(limits).length > 0 ? { limits, complaint } : refuseOption(complaint);
}
