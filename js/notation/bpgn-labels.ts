// What marks a record as BPGN: the label of each move, and a few tags.
import type { Header } from './pgn-splitter.ts';
import { BOARDS, type BoardCode, boardLetter } from './two-boards.ts';

const LABEL = /^(\d{1,7})([ABab])(?:\.+|$)(.*)/;

export interface Label {
  board: BoardCode;
  /** 2 for White's first move and 3 for Black's. */
  ply: number;
}

/** `12A` is White's twelfth move on board A, and `12a` is Black's. */
export function makeLabel(board: BoardCode, ply: number): string {
  return `${ply >> 1}${ply % 2 === 0 ? boardLetter(board) : BOARDS[board]}`;
}

/** `rest` is a move that follows with no space. */
export function parseLabel(word: string): (Label & { rest: string }) | undefined {
  const [, number, letter, rest] = LABEL.exec(word) ?? [];
  if (!number) return undefined;
  return { board: letter.toLowerCase() === 'a' ? 0 : 1, ply: 2 * Number(number) + Number(letter >= 'a'), rest };
}

export function isBpgn({ tags, firstWord }: Header): boolean {
  return (
    'WhiteA' in tags || /^bughouse$/i.test(tags.Variant ?? '') || (firstWord !== undefined && LABEL.test(firstWord))
  );
}
