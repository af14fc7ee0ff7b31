// Everything that notation says about a legal move, in one number.
import { attacks, between } from '../core/attacks';
import { Bitboard, bit, contains, FILE_A, first, hasSeveral, RANK_1, withoutFirst } from '../core/bitboard';
import { encodeMove, isDrop, kindOf, Move, NORMAL, originOf, targetOf } from '../core/move';
import { NO_PIECE, opposite, PAWN, Piece, Role, roleOf } from '../core/piece';
import { fileOf, rankOf } from '../core/square';
import { Table } from '../core/table';
import { isCheckmate } from './endings';
import { ALL_MOVES, listMoves } from './generate';
import { isLegal } from './legality';
import { playMove } from './play';
import { Position } from './position';
import { checkingSquares, slidersAimedAt } from './threats';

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
  if (!alike) return 0;
  for (
    let rest = alike & attacks(position.turn, role, targetOf(move), position.occupied);
    rest;
    rest = withoutFirst(rest)
  ) {
    if (isLegal(position, encodeMove(NORMAL, first(rest), targetOf(move)))) rivals |= bit(first(rest));
  }
  if (!rivals) return 0;
  if (!(rivals & (FILE_A << fileOf(from)))) return NEEDS_FILE;
  return rivals & (RANK_1 << (rankOf(from) << 3)) ? NEEDS_FILE | NEEDS_RANK : NEEDS_RANK;
}

function movingFacts(move: Move, piece: Piece, captured: Piece): MoveFacts {
  return move | (piece << PIECE_SHIFT) | (roleOf(captured) << CAPTURED_SHIFT);
}

/** Plays a legal move into `after`, which may be `position` itself, and describes it. */
export function describeMove(position: Position, move: Move, after: Position): MoveFacts {
  const marks = disambiguation(position, move);
  playMove(after, position, move);
  const facts = movingFacts(move, after.moved, after.captured) | marks;
  if (!after.inCheck) return facts;
  return facts | (isCheckmate(after) ? CHECKS | MATES : CHECKS);
}

/** The squares between the enemy king and the sliders aimed at it: a piece that leaves one may uncover a check. */
function discoveryLines(position: Position): Bitboard {
  const king = position.kingOf(opposite(position.turn));
  let lines: Bitboard = 0;
  for (let rest = slidersAimedAt(position, king) & position.byColor(position.turn); rest; rest = withoutFirst(rest)) {
    lines |= between(king, first(rest));
  }
  return lines;
}

/** Where a move of this role may need a mark: the squares that give check, and those that two such pieces attack. */
function markedTargets(position: Position, role: Role): Bitboard {
  let marked = checkingSquares(position, role);
  const pieces = position.byRole(role) & position.byColor(position.turn);
  if (role === PAWN || !hasSeveral(pieces)) return marked;
  let attacked: Bitboard = 0;
  for (let rest = pieces; rest; rest = withoutFirst(rest)) {
    const reach = attacks(position.turn, role, first(rest), position.occupied);
    marked |= attacked & reach;
    attacked |= reach;
  }
  return marked;
}

/** Writes the facts of every legal move to `moves`, and returns how many. Most need not be played to be described. */
export function describeLegalMoves(position: Position, moves: Table<i32>, scratch: Position): i32 {
  const total = listMoves(position, ALL_MOVES, moves);
  const lines = discoveryLines(position);
  let piece = NO_PIECE;
  let marked: Bitboard = 0;
  for (let index = 0; index < total; index++) {
    const move = moves[index];
    // The generator lists the moves of like pieces together.
    if (position.mover(move) !== piece) {
      piece = position.mover(move);
      marked = markedTargets(position, roleOf(piece));
    }
    const leavesQuietly = isDrop(move) || (kindOf(move) === NORMAL && !contains(lines, originOf(move)));
    moves[index] =
      leavesQuietly && !contains(marked, targetOf(move))
        ? movingFacts(move, piece, position.pieceAt(targetOf(move)))
        : describeMove(position, move, scratch);
  }
  return total;
}
