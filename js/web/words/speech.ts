import { type Move, MoveError, type Talk } from '../../index.ts';
import type { Words } from './index.ts';

/** As a screen reader should say it: "white knight, g1, takes, f3, check". */
export function speakMove({ spoken, piece, roles }: Words, move: Move): string {
  const route = move.castling
    ? [spoken[move.castling]]
    : [move.from ?? spoken.drop, move.captured && spoken.takes, move.to];
  const check = move.checkmate ? spoken.checkmate : move.check && spoken.check;
  return [piece(move.color, move.piece), ...route, move.promotion && roles[move.promotion], check]
    .filter(Boolean)
    .join(', ');
}

export function speakTalk(words: Words, talk: Talk): string {
  return 'piece' in talk ? words.aboutPiece(talk) : words.talk[talk.kind];
}

export function explain(words: Words, error: unknown): string {
  if (error instanceof MoveError) return words.refusal(error);
  return words.problem(error instanceof Error ? error.message : String(error));
}
