// Colours, squares and moves as callers give them.
import type { ColorCode, SquareCode } from '../core/board.ts';
import { OptionError, quote } from '../core/errors.ts';
import { DROP, kindOf, type MoveCode, type MoveFacts, moveOf, originOf } from '../core/move.ts';
import { oneOf } from '../core/options.ts';
import { MoveError } from '../notation/errors.ts';
import type { Language } from '../notation/languages.ts';
import { COLORS, type Color, parseRoleName, parseSquare, type Role, roleLetter } from '../notation/letters.ts';
import { parseMove } from '../notation/san.ts';
import type { Position } from '../wasm/position.ts';

/** Text in the game's language or UCI; anything with a `uci`, such as a listed move; or the squares of a drag. */
export type MoveInput =
  | string
  | { readonly uci: string }
  | { readonly from: string; readonly to: string; readonly promotion?: Role | 'q' | 'r' | 'b' | 'n' | null }
  | { readonly drop: Role; readonly to: string };

export function readColor(color: Color): ColorCode {
  return COLORS.indexOf(oneOf('colour', color, COLORS)) as ColorCode;
}

export function readSquare(name: string): SquareCode {
  const square = typeof name === 'string' && name.length === 2 ? parseSquare(name.toLowerCase()) : undefined;
  if (square === undefined) throw new OptionError('invalid-option', `${quote(String(name))} is not a square`);
  return square;
}

function letterOf(name: string): string {
  const role = parseRoleName(name);
  return role === undefined ? name : roleLetter(role);
}

function englishText(move: Exclude<MoveInput, string>): string {
  if (typeof move === 'object' && move !== null) {
    if ('uci' in move) return String(move.uci);
    if ('drop' in move) return `${letterOf(move.drop)}@${move.to}`;
    if ('from' in move) return `${move.from}${move.to}${letterOf(move.promotion ?? '')}`;
  }
  throw new MoveError(
    'invalid-move',
    String(move),
    'expected text, or an object with uci, from and to, or drop and to',
  );
}

export function readMove(position: Position, move: MoveInput, language: Language): MoveCode {
  return typeof move === 'string' ? parseMove(position, move, language) : parseMove(position, englishText(move));
}

/** The legal moves: all, or those of the piece on `from`. */
export function listMoves(position: Position, from?: string): MoveFacts[] {
  const moves = position.describeLegalMoves();
  if (from === undefined) return moves;
  const square = readSquare(from);
  return moves.filter((facts) => originOf(facts) === square && kindOf(moveOf(facts)) !== DROP);
}
