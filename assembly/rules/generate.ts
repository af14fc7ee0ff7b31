// Only legal moves are generated.
import { attacks, bishopAttacks, kingAttacks, knightAttacks, lineThrough, rookAttacks } from '../core/attacks';
import {
  ALL_SQUARES,
  BACK_RANKS,
  Bitboard,
  bit,
  eastPawnAttacks,
  first,
  pawnPushes,
  relativeRank,
  westPawnAttacks,
  withoutFirst,
} from '../core/bitboard';
import { CASTLING, DROP, EN_PASSANT, encodeMove, NORMAL } from '../core/move';
import { Color, makePiece, opposite, PAWN, QUEEN, Role, roleOf } from '../core/piece';
import { NO_SQUARE, pawnStep, Square } from '../core/square';
import { Table } from '../core/table';
import { canCastle } from './castling';
import { DROPS, NO_DROP_CHECK, NO_DROP_MATE } from './flags';
import { Position } from './position';
import { permittedDrops } from './restrictions';
import { MoveCounter, MoveWriter } from './sinks';
import { enPassantCapturers, evasionTargets, isSafe } from './threats';

export type MoveClasses = i32;
/** Captures and promotions. */
export const NOISY: MoveClasses = 1;
/** Every other move on the board. */
export const QUIET: MoveClasses = 2;
export const DROPPED: MoveClasses = 4;
export const ALL_MOVES: MoveClasses = NOISY | QUIET | DROPPED;

/** Where pawns advance to, by one square or two. */
export function pawnAdvances(position: Position, pawns: Bitboard): Bitboard {
  const single = singlePushes(position, pawns);
  return single | doublePushes(position, single);
}

function singlePushes(position: Position, pawns: Bitboard): Bitboard {
  return pawnPushes(position.turn, pawns) & ~position.occupied;
}

function doublePushes(position: Position, afterSinglePush: Bitboard): Bitboard {
  return singlePushes(position, afterSinglePush & relativeRank(position.turn, 2));
}

/** Where the side to move could drop a `role`, if it had one. */
export function dropTargets(position: Position, role: Role): Bitboard {
  const targets = evasionTargets(position) & ~position.occupied & (role === PAWN ? ~BACK_RANKS : ALL_SQUARES);
  return position.hasRule(NO_DROP_MATE | NO_DROP_CHECK) ? permittedDrops(position, role, targets) : targets;
}

function addPawnMoves<Sink>(
  sink: Sink,
  position: Position,
  classes: MoveClasses,
  pawns: Bitboard,
  allowed: Bitboard,
): Sink {
  const us: Color = position.turn;
  const step = pawnStep(us);
  const pushes = singlePushes(position, pawns);
  if (classes & QUIET) {
    sink = sink.addPawnMoves(step, pushes & allowed & ~BACK_RANKS);
    sink = sink.addPawnMoves(2 * step, doublePushes(position, pushes) & allowed);
  }
  if (!(classes & NOISY)) return sink;

  const victims = position.byColor(opposite(us)) & allowed;
  const west = westPawnAttacks(us, pawns) & victims;
  const east = eastPawnAttacks(us, pawns) & victims;
  sink = sink.addPawnMoves(step - 1, west & ~BACK_RANKS).addPawnMoves(step + 1, east & ~BACK_RANKS);
  if (!((pushes | west | east) & BACK_RANKS)) return sink;
  return sink
    .addPromotions(step, pushes & allowed & BACK_RANKS)
    .addPromotions(step - 1, west & BACK_RANKS)
    .addPromotions(step + 1, east & BACK_RANKS);
}

function addEnPassant<Sink>(sink: Sink, position: Position): Sink {
  const target: Square = position.enPassant;
  for (let pawns = enPassantCapturers(position, target); pawns; pawns = withoutFirst(pawns)) {
    sink = sink.add(encodeMove(EN_PASSANT, first(pawns), target));
  }
  return sink;
}

function addFreePieceMoves<Sink>(sink: Sink, position: Position, free: Bitboard, targets: Bitboard): Sink {
  const occupied = position.occupied;
  for (let rest = free & position.knights; rest; rest = withoutFirst(rest)) {
    sink = sink.addAll(NORMAL, first(rest), knightAttacks(first(rest)) & targets);
  }
  for (let rest = free & position.diagonalSliders; rest; rest = withoutFirst(rest)) {
    sink = sink.addAll(NORMAL, first(rest), bishopAttacks(first(rest), occupied) & targets);
  }
  for (let rest = free & position.straightSliders; rest; rest = withoutFirst(rest)) {
    sink = sink.addAll(NORMAL, first(rest), rookAttacks(first(rest), occupied) & targets);
  }
  return sink;
}

function addPinnedSliderMoves<Sink>(sink: Sink, position: Position, king: Square, targets: Bitboard): Sink {
  for (let rest = position.pinned & ~(position.pawns | position.knights); rest; rest = withoutFirst(rest)) {
    const from = first(rest);
    const reach = attacks(position.turn, roleOf(position.pieceAt(from)), from, position.occupied);
    sink = sink.addAll(NORMAL, from, reach & targets & lineThrough(king, from));
  }
  return sink;
}

function addKingSteps<Sink>(sink: Sink, position: Position, king: Square, targets: Bitboard): Sink {
  const withoutKing = position.occupied ^ bit(king);
  for (let rest = kingAttacks(king) & targets; rest; rest = withoutFirst(rest)) {
    if (isSafe(position, first(rest), withoutKing)) sink = sink.add(encodeMove(NORMAL, king, first(rest)));
  }
  return sink;
}

function addCastling<Sink>(sink: Sink, position: Position, king: Square): Sink {
  // Most often something stands between, which one lookup shows for both rooks.
  const rooks = position.castlingRooks & position.byColor(position.turn);
  if (!rooks) return sink;
  for (let rest = rooks & rookAttacks(king, position.occupied); rest; rest = withoutFirst(rest)) {
    if (canCastle(position, king, first(rest))) sink = sink.add(encodeMove(CASTLING, king, first(rest)));
  }
  return sink;
}

function addDrops<Sink>(sink: Sink, position: Position): Sink {
  for (let role = PAWN; role <= QUEEN; role++) {
    if (position.inHand(makePiece(position.turn, role))) sink = sink.addAll(DROP, role, dropTargets(position, role));
  }
  return sink;
}

function generate<Sink>(sink: Sink, position: Position, classes: MoveClasses): Sink {
  const us: Color = position.turn;
  const king = position.kingOf(us);
  const free = position.byColor(us) & ~position.pinned;
  const allowed = evasionTargets(position);
  const captures: Bitboard = classes & NOISY ? position.byColor(opposite(us)) : 0;
  const targets = classes & QUIET ? captures | ~position.occupied : captures;

  sink = addPawnMoves<Sink>(sink, position, classes, free & position.pawns, allowed);
  sink = addFreePieceMoves<Sink>(sink, position, free, targets & allowed);
  if (position.pinned) {
    sink = addPinnedSliderMoves<Sink>(sink, position, king, targets & allowed);
    for (let rest = position.pinned & position.pawns; rest; rest = withoutFirst(rest)) {
      sink = addPawnMoves<Sink>(sink, position, classes, bit(first(rest)), allowed & lineThrough(king, first(rest)));
    }
  }
  sink = addKingSteps<Sink>(sink, position, king, targets);
  if (classes & NOISY && position.enPassant !== NO_SQUARE) sink = addEnPassant<Sink>(sink, position);
  if (classes & QUIET) sink = addCastling<Sink>(sink, position, king);
  if (classes & DROPPED && position.hasRule(DROPS)) sink = addDrops<Sink>(sink, position);
  return sink;
}

/** Writes the legal moves of the given classes to `moves`, and returns how many. */
export function listMoves(position: Position, classes: MoveClasses, moves: Table<i32>): i32 {
  const end = generate<MoveWriter>(changetype<MoveWriter>(moves), position, classes);
  return (changetype<i32>(end) - changetype<i32>(moves)) >> 2;
}

export function countMoves(position: Position): i32 {
  return generate<MoveCounter>(changetype<MoveCounter>(0), position, ALL_MOVES).total;
}
