// The tags that say where a bughouse match starts.
import { isTwoBoardFen, parseBfen, TWO_BOARD_START_FEN } from './two-boards.ts';

type Tags = Record<string, string>;

/** Unlike a two-board FEN as Tandem writes it, a BFEN has no brackets, and ends in seconds in place of counters. */
const isBfen = (value = ''): boolean =>
  isTwoBoardFen(value) && !value.includes('[') && /\s[\d.]+$/.test(value.trimEnd()) && !value.endsWith(' 0 1');

/** FICS tools put a BFEN in `Setup` or `FEN`. */
export const bfenTag = ({ FEN, SetUp }: Tags): string | undefined => [FEN, SetUp].find(isBfen);

export const startTagName = ({ FEN, SetUp = '' }: Tags): string => (!FEN && isTwoBoardFen(SetUp) ? 'SetUp' : 'FEN');

/** A BFEN does not tell the numbers of the moves. */
export function taggedStart(tags: Tags): { fen: string; isNumbered: boolean } {
  const text = tags[startTagName(tags)] || TWO_BOARD_START_FEN;
  return isBfen(text) ? { fen: parseBfen(text).fen, isNumbered: false } : { fen: text, isNumbered: true };
}
