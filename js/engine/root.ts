import { PositionError } from '../core/errors.ts';
import type { MoveCode } from '../core/move.ts';
import { type AnyVariant, type RuleFlags, ruleFlags } from '../core/variant.ts';
import { MoveError } from '../notation/errors.ts';
import { parseFen, START_FEN } from '../notation/fen.ts';
import { parseMove } from '../notation/san.ts';
import { isTwoBoardFen, parseBoardMove, playOnBoard, setUpBoards } from '../notation/two-boards.ts';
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
  variant: AnyVariant;
  /** Whether castling is written as the king taking its rook. */
  chess960: boolean;
}

/** `place` tells an error's reader where the move was given. */
function atPlace<Move>(text: string, place: string, read: () => Move): Move {
  if (typeof text !== 'string') refuseValue(`A move (${place})`, 'a string', text);
  try {
    return read();
  } catch (error) {
    throw error instanceof MoveError ? new MoveError(error.code, text, `${error.reason} (${place})`) : error;
  }
}

/** Reads UCI notation or SAN. */
export function readMove(position: Position, text: string, place: string): MoveCode {
  return atPlace(text, place, () => parseUciMove(position, text) ?? parseMove(position, text));
}

/** The two boards of a bughouse match. */
export type Roots = readonly [Root, Root];

/** Bughouse has two boards unless it is given the FEN of one. */
export function hasTwoBoards({ variant, fen }: PositionInput, settings: Settings): boolean {
  return (variant ?? settings.variant) === 'bughouse' && (typeof fen !== 'string' || isTwoBoardFen(fen));
}

function checkInput(
  input: PositionInput,
  settings: Settings,
): { variant: AnyVariant; flags: RuleFlags; moves: readonly string[] } {
  const {
    variant = settings.variant,
    rules = settings.rules,
    dropRestriction = settings.dropRestriction,
    moves = [],
  } = input;
  checkValue('variant', SETTINGS.variant, variant);
  if (!Array.isArray(moves)) refuseValue('moves', 'a list', moves);
  if (moves.length > MAX_PLIES) {
    throw new PositionError('illegal-position', `The game has ${moves.length} plies, and the limit is ${MAX_PLIES}`);
  }
  return { variant, flags: ruleFlags(variant, { rules, dropRestriction }), moves };
}

export function readRoot(rules: Rules, input: PositionInput, settings: Settings): Root {
  const { variant, flags, moves } = checkInput(input, settings);
  if (hasTwoBoards(input, settings)) {
    throw new PositionError('illegal-position', 'This needs the FEN of one board: for two, ask for a team move');
  }
  const position = Position.fromSetup(rules, flags, parseFen(input.fen === undefined ? START_FEN : input.fen));
  const history = Array.from(moves, (text, index) => {
    const { key } = position;
    position.play(readMove(position, text, `ply ${index + 1}`));
    return key;
  });
  return { position, history, variant, chess960: settings.chess960 || variant === 'chess960' };
}

export function readRoots(rules: Rules, input: PositionInput, settings: Settings): Roots {
  const { variant, flags, moves } = checkInput({ variant: 'bughouse', ...input }, settings);
  if (variant !== 'bughouse') refuseValue('The variant of a team move', 'bughouse', variant);
  const boards = setUpBoards(rules, flags, input.fen);
  const [a, b] = boards.map((position): Root => ({ position, history: [], variant, chess960: false }));
  for (const [index, text] of moves.entries()) {
    const { board, move } = atPlace(text, `ply ${index + 1}`, () => parseBoardMove(boards, text));
    [a, b][board].history.push(boards[board].key);
    playOnBoard(boards, board, move);
  }
  return [a, b];
}
