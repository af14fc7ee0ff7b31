import { PositionError } from '../core/errors.ts';
import type { MoveCode } from '../core/move.ts';
import { RULE_FLAGS, type Variant } from '../core/variant.ts';
import { MoveError } from '../notation/errors.ts';
import { parseFen, START_FEN } from '../notation/fen.ts';
import { parseMove } from '../notation/san.ts';
import { parseUciMove } from '../notation/uci-move.ts';
import { Position } from '../wasm/position.ts';
import type { Rules } from '../wasm/rules.ts';
import { SETTINGS } from './settings.ts';
import type { PositionInput, Settings } from './types.ts';
import { checkValue, refuseValue } from './values.ts';

export const MAX_PLIES = 100_000;

/** A checked position to search from. */
export interface Root {
  position: Position;
  /** The keys of the positions before it, oldest first. */
  history: bigint[];
  variant: Variant;
  /** Whether castling is written as the king taking its rook. */
  chess960: boolean;
}

/** Reads UCI notation or SAN. `place` tells an error's reader where the move was given. */
export function readMove(position: Position, text: string, place: string): MoveCode {
  if (typeof text !== 'string') refuseValue(`A move (${place})`, 'a string', text);
  try {
    return parseUciMove(position, text) ?? parseMove(position, text);
  } catch (error) {
    throw error instanceof MoveError ? new MoveError(error.code, text, `${error.reason} (${place})`) : error;
  }
}

export function readRoot(rules: Rules, input: PositionInput, settings: Settings): Root {
  const { variant = settings.variant, fen = START_FEN, moves = [] } = input;
  checkValue('variant', SETTINGS.variant, variant);
  if (!Array.isArray(moves)) refuseValue('moves', 'a list', moves);
  if (moves.length > MAX_PLIES) {
    throw new PositionError('illegal-position', `The game has ${moves.length} plies, and the limit is ${MAX_PLIES}`);
  }
  const position = Position.fromSetup(rules, RULE_FLAGS[variant], parseFen(fen));
  const history = Array.from(moves, (text, index) => {
    const { key } = position;
    position.play(readMove(position, text, `ply ${index + 1}`));
    return key;
  });
  return { position, history, variant, chess960: settings.chess960 || variant === 'chess960' };
}
