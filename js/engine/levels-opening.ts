// The advice that every beginner is given. A shallow search cannot work it out, so weak levels take it on trust.
import { BISHOP, backRankOf, fileOf, KING, KNIGHT, PAWN, QUEEN, ROOK, rankOf, roleOf } from '../core/board.ts';
import { CASTLING, capturedRole, DROP, kindOf, type MoveCode, movedPiece, originOf, targetOf } from '../core/move.ts';
import type { Position } from '../wasm/position.ts';

const OPENING_MOVES = 10;
/** An ending set up from a FEN is often at move 1 too. */
const OPENING_PIECES = 24;

// In centipawns.
const CASTLES = 125;
const DEVELOPS = 55;
const KNIGHT_ON_THE_RIM = -55;
const MOVES_AGAIN = -35;
const EARLY_PIECE: Readonly<Record<number, number>> = { [ROOK]: -70, [QUEEN]: -85, [KING]: -140 };
const FIRST_PAWN_MOVE_BY_FILE = [-55, -40, 15, 65, 65, -55, -40, -55];
const DOUBLE_STEP_IN_THE_CENTRE = 20;

export function isOpening(position: Position): boolean {
  return position.fullmoves <= OPENING_MOVES && position.toSetup().board.filter(Boolean).length >= OPENING_PIECES;
}

/** How much a move gains, in centipawns, by following the advice. Captures and drops are left to the search. */
export function principleBonus(position: Position, move: MoveCode): number {
  if (kindOf(move) === CASTLING) return CASTLES;
  const facts = position.describe(move);
  if (kindOf(move) === DROP || capturedRole(facts)) return 0;

  const role = roleOf(movedPiece(facts));
  const file = fileOf(targetOf(move));
  const [from, to] = [originOf(move), targetOf(move)].map((at) => Math.abs(rankOf(at) - backRankOf(position.turn)));
  if (role === PAWN) {
    const bonus = FIRST_PAWN_MOVE_BY_FILE[file];
    if (from > 1) return MOVES_AGAIN;
    return bonus + (bonus > 0 && to === 3 ? DOUBLE_STEP_IN_THE_CENTRE : 0);
  }
  if (role !== KNIGHT && role !== BISHOP) return EARLY_PIECE[role];
  if (role === KNIGHT && (file === 0 || file === 7)) return KNIGHT_ON_THE_RIM;
  return from === 0 ? DEVELOPS : MOVES_AGAIN;
}
