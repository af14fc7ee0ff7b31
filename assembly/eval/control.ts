import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from '../core/attacks';
import { Bitboard, eastPawnAttacks, first, westPawnAttacks, withoutFirst } from '../core/bitboard';
import { BLACK, Color, WHITE } from '../core/piece';
import { Square } from '../core/square';
import { Position } from '../rules/position';

/** Where one side stands, and the squares that it attacks. */
@unmanaged
export class Control {
  pieces: Bitboard;
  all: Bitboard;
  twice: Bitboard;
  withoutKing: Bitboard;
  pawns: Bitboard;
  knights: Bitboard;
  bishops: Bitboard;
  rooks: Bitboard;
  queens: Bitboard;
  /** The squares next to the king. */
  ring: Bitboard;
  king: Square;

  survey(position: Position, color: Color): void {
    const pieces = position.byColor(color);
    const occupied = position.occupied;
    const west = westPawnAttacks(color, pieces & position.pawns);
    const east = eastPawnAttacks(color, pieces & position.pawns);
    this.all = this.pawns = west | east;
    this.twice = west & east;
    this.knights = this.bishops = this.rooks = this.queens = 0;
    for (let rest = pieces & position.knights; rest; rest = withoutFirst(rest))
      this.knights |= this.add(knightAttacks(first(rest)));
    for (let rest = pieces & position.bishops; rest; rest = withoutFirst(rest))
      this.bishops |= this.add(bishopAttacks(first(rest), occupied));
    for (let rest = pieces & position.rooks; rest; rest = withoutFirst(rest))
      this.rooks |= this.add(rookAttacks(first(rest), occupied));
    for (let rest = pieces & position.queens; rest; rest = withoutFirst(rest))
      this.queens |= this.add(bishopAttacks(first(rest), occupied) | rookAttacks(first(rest), occupied));
    this.withoutKing = this.all;
    this.pieces = pieces;
    this.king = position.kingOf(color);
    this.ring = this.add(kingAttacks(this.king));
  }

  @inline
  private add(squares: Bitboard): Bitboard {
    this.twice |= this.all & squares;
    this.all |= squares;
    return squares;
  }
}

const CONTROL_BYTES: usize = (offsetof<Control>() + 7) & ~7;
export const CONTROLS_BYTES: usize = 2 * CONTROL_BYTES;

export function controlOf(controls: usize, color: Color): Control {
  return changetype<Control>(controls + color * CONTROL_BYTES);
}

/** Fills the CONTROLS_BYTES at `controls`. */
export function surveyControl(position: Position, controls: usize): void {
  for (let color = WHITE; color <= BLACK; color++) controlOf(controls, color).survey(position, color);
}
