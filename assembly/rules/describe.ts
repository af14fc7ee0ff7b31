// Everything that notation says about a legal move, in one number.
import { Bitboard, bit, FILE_A, first, RANK_1, withoutFirst } from '../core/bitboard';
import { encodeMove, kindOf, Move, NORMAL, originOf, targetOf } from '../core/move';
import { PAWN, roleOf } from '../core/piece';
import { fileOf, rankOf } from '../core/square';
import { Table } from '../core/table';
import { isCheckmate } from './endings';
import { ALL_MOVES, listMoves } from './generate';
import { isLegal } from './legality';
import { playMove } from './play';
import { Position } from './position';

/** The move in the low sixteen bits, then the moving piece, the captured role and the marks below. */
export type MoveFacts = i32;
const PIECE_SHIFT: i32 = 16;
const CAPTURED_SHIFT: i32 = 20;
const NEEDS_FILE: MoveFacts = 1 << 23;
const NEEDS_RANK: MoveFacts = 1 << 24;
const CHECKS: MoveFacts = 1 << 25;
const MATES: MoveFacts = 1 << 26;

/** How much of its origin tells the move from those of like pieces to the same square. */
function disambiguation(position: Position, move: Move): MoveFacts {
  const from = originOf(move);
  const role = roleOf(position.mover(move));
  if (kindOf(move) !== NORMAL || role === PAWN) return 0;
  let rivals: Bitboard = 0;
  const alike = (position.byRole(role) & position.byColor(position.turn)) ^ bit(from);
  for (let rest = alike; rest; rest = withoutFirst(rest)) {
    if (isLegal(position, encodeMove(NORMAL, first(rest), targetOf(move)))) rivals |= bit(first(rest));
  }
  if (!rivals) return 0;
  if (!(rivals & (FILE_A << fileOf(from)))) return NEEDS_FILE;
  return rivals & (RANK_1 << (rankOf(from) << 3)) ? NEEDS_FILE | NEEDS_RANK : NEEDS_RANK;
}

/** Plays a legal move into `after`, which may be `position` itself, and describes it. */
export function describeMove(position: Position, move: Move, after: Position): MoveFacts {
  const marks = disambiguation(position, move);
  playMove(after, position, move);
  const facts = move | (i32(after.moved) << PIECE_SHIFT) | (roleOf(after.captured) << CAPTURED_SHIFT) | marks;
  if (!after.inCheck) return facts;
  return facts | (isCheckmate(after) ? CHECKS | MATES : CHECKS);
}

/** Writes the facts of every legal move to `moves`, and returns how many. */
export function describeLegalMoves(position: Position, moves: Table<i32>, scratch: Position): i32 {
  const total = listMoves(position, ALL_MOVES, moves);
  for (let index = 0; index < total; index++) moves[index] = describeMove(position, moves[index], scratch);
  return total;
}
