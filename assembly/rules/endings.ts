import { DARK_SQUARES, hasSeveral } from '../core/bitboard';
import { Color, opposite } from '../core/piece';
import { CAPTURES_TO_HAND, DROPS } from './flags';
import { countMoves } from './generate';
import { Position } from './position';
import { evasionTargets } from './threats';

/** Where hands are filled from another board, a check that a drop could block is never mate: the player waits. */
export function isCheckmate(position: Position): bool {
  if (!position.inCheck) return false;
  const mayReceive = position.hasRule(DROPS) && !position.hasRule(CAPTURES_TO_HAND);
  return !(mayReceive && evasionTargets(position) & ~position.occupied) && !countMoves(position);
}

/** Whether the material on the board lets `color` mate, with all the help that the opponent could give. */
export function hasMatingMaterial(position: Position, color: Color): bool {
  const ours = position.byColor(color) & ~position.kings;
  if (position.hasRule(DROPS) || ours & (position.pawns | position.straightSliders)) return true;
  if (!ours) return false;
  // A lone knight needs the king hemmed in by its own piece, and a queen in that place would take the knight.
  const blockers = position.byColor(opposite(color)) & ~(position.kings | position.queens);
  if (ours & position.knights) return hasSeveral(ours) || blockers !== 0;
  // Bishops of one colour need a blocker on the other colour, and a rook or queen there would interpose.
  const onBothColors = (position.bishops & DARK_SQUARES) !== 0 && (position.bishops & ~DARK_SQUARES) !== 0;
  return onBothColors || (position.pawns | position.knights) !== 0;
}
