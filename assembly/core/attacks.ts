// Sliders use kindergarten bitboards: one multiplication packs a line's six inner squares into an
// index. Their 8 kB of tables fill at once and leave the cache to the network.
import { Bitboard, bit, contains, FILE_A, FILE_B } from './bitboard';
import { BISHOP, Color, KING, KNIGHT, QUEEN, ROOK, Role, WHITE } from './piece';
import { fileOf, makeSquare, rankOf, Square } from './square';

/** What can be reached from one square of an empty board: a single cache line. */
@unmanaged
class Reach {
  whitePawn: Bitboard;
  blackPawn: Bitboard;
  knight: Bitboard;
  king: Bitboard;
  diagonal: Bitboard;
  antidiagonal: Bitboard;
  bishop: Bitboard;
  rook: Bitboard;
}

const REACH: usize = memory.data(64 * 64, 16);
/** By file and occupancy: a rank's attacks, repeated on all eight ranks. */
const RANK_ATTACKS: usize = memory.data(8 * 64 * 8, 16);
/** By rank and occupancy: the attacks along the a-file. */
const FILE_ATTACKS: usize = memory.data(8 * 64 * 8, 16);
const BETWEEN: usize = memory.data(64 * 64 * 8, 16);
const LINE: usize = memory.data(64 * 64 * 8, 16);
const C2_TO_H7: Bitboard = 0x0080402010080400;

function reach(square: Square): Reach {
  return changetype<Reach>(REACH + (square << 6));
}

function cell(row: i32, column: i32): usize {
  return (row << 9) + (column << 3);
}

function fileIndex(occupiedOnFileA: Bitboard): i32 {
  return i32((occupiedOnFileA * C2_TO_H7) >> 58);
}

function diagonalAttacks(square: Square, diagonal: Bitboard, occupied: Bitboard): Bitboard {
  const index = i32(((occupied & diagonal) * FILE_B) >> 58);
  return load<u64>(cell(fileOf(square), index), RANK_ATTACKS) & diagonal;
}

export function bishopAttacks(square: Square, occupied: Bitboard): Bitboard {
  const lines = reach(square);
  return diagonalAttacks(square, lines.diagonal, occupied) | diagonalAttacks(square, lines.antidiagonal, occupied);
}

export function rookAttacks(square: Square, occupied: Bitboard): Bitboard {
  const file = fileOf(square);
  const rankStart = u64(square & 56);
  const alongRank = load<u8>(cell(file, i32(occupied >> (rankStart + 1)) & 63), RANK_ATTACKS);
  const alongFile = load<u64>(cell(rankOf(square), fileIndex((occupied >> file) & FILE_A)), FILE_ATTACKS);
  return (u64(alongRank) << rankStart) | (alongFile << file);
}

export function pawnAttacks(color: Color, square: Square): Bitboard {
  return load<u64>((square << 6) + (color << 3), REACH);
}

export function knightAttacks(square: Square): Bitboard {
  return reach(square).knight;
}

export function kingAttacks(square: Square): Bitboard {
  return reach(square).king;
}

export function bishopRays(square: Square): Bitboard {
  return reach(square).bishop;
}

export function rookRays(square: Square): Bitboard {
  return reach(square).rook;
}

export function attacks(color: Color, role: Role, square: Square, occupied: Bitboard): Bitboard {
  if (role === KNIGHT) return knightAttacks(square);
  if (role === BISHOP) return bishopAttacks(square, occupied);
  if (role === ROOK) return rookAttacks(square, occupied);
  if (role === QUEEN) return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
  return role === KING ? kingAttacks(square) : pawnAttacks(color, square);
}

/** The squares strictly between two on a common line; otherwise none. */
export function between(a: Square, b: Square): Bitboard {
  return load<u64>(cell(a, b), BETWEEN);
}

/** The whole line through two squares, from edge to edge; none if they share no line. */
export function lineThrough(a: Square, b: Square): Bitboard {
  return load<u64>(cell(a, b), LINE);
}

function step(square: Square, files: i32, ranks: i32): Bitboard {
  const file = fileOf(square) + files;
  const rank = rankOf(square) + ranks;
  return u32(file | rank) < 8 ? bit(makeSquare(file, rank)) : 0;
}

function ray(square: Square, files: i32, ranks: i32, occupied: Bitboard): Bitboard {
  let squares: Bitboard = 0;
  for (let steps = 1; steps < 8 && !(squares & occupied); steps++) {
    squares |= step(square, files * steps, ranks * steps);
  }
  return squares;
}

function slide(square: Square, files: i32, ranks: i32, occupied: Bitboard): Bitboard {
  return ray(square, files, ranks, occupied) | ray(square, -files, -ranks, occupied);
}

function fillReach(square: Square): void {
  const from = reach(square);
  for (let files = -2; files <= 2; files++) {
    for (let ranks = -2; ranks <= 2; ranks++) {
      const squaredLength = files * files + ranks * ranks;
      if (squaredLength === 5) from.knight |= step(square, files, ranks);
      if (squaredLength === 1 || squaredLength === 2) from.king |= step(square, files, ranks);
    }
  }
  from.whitePawn = step(square, -1, 1) | step(square, 1, 1);
  from.blackPawn = step(square, -1, -1) | step(square, 1, -1);
  from.diagonal = slide(square, 1, 1, 0);
  from.antidiagonal = slide(square, 1, -1, 0);
  from.bishop = from.diagonal | from.antidiagonal;
  from.rook = slide(square, 1, 0, 0) | slide(square, 0, 1, 0);
}

function fillSliders(place: i32): void {
  for (let inner = 0; inner < 64; inner++) {
    const onRank = u64(inner << 1);
    let onFile: Bitboard = 0;
    for (let rank = 1; rank < 7; rank++) if (contains(onRank, rank)) onFile |= bit(makeSquare(0, rank));
    store<u64>(cell(place, inner), slide(makeSquare(place, 0), 1, 0, onRank) * FILE_A, RANK_ATTACKS);
    store<u64>(cell(place, fileIndex(onFile)), slide(makeSquare(0, place), 0, 1, onFile), FILE_ATTACKS);
  }
}

function fillLines(a: Square): void {
  for (let b = 0; b < 64; b++) {
    if (!contains(bishopRays(a) | rookRays(a), b)) continue;
    const slider = contains(bishopRays(a), b) ? BISHOP : ROOK;
    const ends = bit(a) | bit(b);
    store<u64>(cell(a, b), attacks(WHITE, slider, a, ends) & attacks(WHITE, slider, b, ends), BETWEEN);
    store<u64>(cell(a, b), (attacks(WHITE, slider, a, 0) & attacks(WHITE, slider, b, 0)) | ends, LINE);
  }
}

export function initAttacks(): void {
  for (let square = 0; square < 64; square++) fillReach(square);
  for (let place = 0; place < 8; place++) fillSliders(place);
  for (let square = 0; square < 64; square++) fillLines(square);
}
