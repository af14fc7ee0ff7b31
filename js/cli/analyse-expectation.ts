// What an EPD record says the answer should be.
import { quote, TandemError } from '../core/errors.ts';
import { type Root, readMove } from '../engine/root.ts';
import type { EpdRecord } from '../notation/epd.ts';
import type { SearchLine } from '../wasm/search-types.ts';

export interface Expectation {
  /** As the file has it, such as "bm Qg6". */
  text: string;
  /** The length of a mate for the side to move, at which the search may end. */
  mate: number | undefined;
  isMetBy(line: SearchLine | undefined): boolean;
}

const OPERATIONS = ['bm', 'am', 'dm'];

function parseMate(text: string): number {
  if (/^#?[+-]?[1-9]\d{0,3}$/.test(text)) return Number(text.replace('#', ''));
  throw new TandemError('invalid-epd', `${quote(text)} is not a number of moves to mate`);
}

/** A shorter mate than the one given will do, if it is for the same side. */
function findsMate({ score }: SearchLine, moves: number): boolean {
  return 'mate' in score && Math.sign(score.mate) === Math.sign(moves) && Math.abs(score.mate) <= Math.abs(moves);
}

/** Reads `bm` (best moves), `am` (moves to avoid), and `dm 3` or `bm #3` (a mate). Undefined if there are none. */
export function readExpectation({ position }: Root, { operations }: EpdRecord): Expectation | undefined {
  const operands = (name: string): string[] =>
    (operations.get(name) ?? []).flatMap((text) => text.match(/[^\s,]+/g) ?? []);
  const given = OPERATIONS.filter((name) => operands(name).length > 0);
  if (given.length === 0) return undefined;

  const isMate = (text: string): boolean => text.startsWith('#');
  const mate = [...operands('dm'), ...operands('bm').filter(isMate)].map(parseMate).at(0);
  const best = operands('bm').flatMap((text) => (isMate(text) ? [] : readMove(position, text, 'bm')));
  const avoided = operands('am').map((text) => readMove(position, text, 'am'));
  return {
    text: given.map((name) => [name, ...operands(name)].join(' ')).join('; '),
    mate: mate !== undefined && mate > 0 ? mate : undefined,
    isMetBy: (line) =>
      line !== undefined &&
      (best.length === 0 || best.includes(line.moves[0])) &&
      !avoided.includes(line.moves[0]) &&
      (mate === undefined || findsMate(line, mate)),
  };
}
