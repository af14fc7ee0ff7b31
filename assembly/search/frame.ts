import { Bitboard, contains } from '../core/bitboard';
import { Key } from '../core/keys';
import { MAX_MOVES, Move, targetOf } from '../core/move';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, roleOf } from '../core/piece';
import { Table, tableAt } from '../core/table';
import { Accumulator } from '../eval/accumulator';
import { POSITION_BYTES, Position } from '../rules/position';
import { checkingSquares } from '../rules/threats';
import { threatenedSquares } from './exchange';
import { MAX_PLY } from './score';

/** How many of a node's failed moves are remembered, to be marked down when a later one succeeds. */
export const MOST_TRIED: i32 = 32;

const POSITION_OFFSET: usize = 80;
const PICKER_OFFSET: usize = POSITION_OFFSET + POSITION_BYTES;
const CHECKS_OFFSET: usize = PICKER_OFFSET + 96;
const TRIED_OFFSET: usize = CHECKS_OFFSET + 8 * 8;
const PV_OFFSET: usize = TRIED_OFFSET + MOST_TRIED * 2;
const MOVES_OFFSET: usize = PV_OFFSET + MAX_PLY * 2;
/** The picker pads its lists to whole vectors. */
const POSTPONED_OFFSET: usize = MOVES_OFFSET + (MAX_MOVES + 16) * 4;
export const FRAME_BYTES: usize = POSTPONED_OFFSET + MAX_MOVES * 2;

/** What the search knows at one ply. Frames form a stack, with spare ones at both ends. */
@unmanaged
export class Frame {
  /** The squares that the opponent attacks. Set by `survey`. */
  threats: Bitboard;
  ply: i32;
  accumulator: Accumulator;
  /** This position's key, with those of the earlier positions before it. */
  keys: Table<Key>;
  /** How well each move has answered the one that led here. */
  replies: Table<i16>;
  /** Corrected by experience; NO_SCORE in check. */
  evaluation: i32;
  /** What the captures since the root are worth on another board, to the side to move. */
  traded: i32;
  /** Whether the evaluation is better than at this side's last turn. */
  improving: bool;
  /** Whether this position is on the principal variation, or once was. */
  onPv: bool;
  killer: Move;
  bestMove: Move;
  /** The move left out while testing whether it is the only good one. */
  excluded: Move;
  cutoffs: i32;
  doubleExtensions: i32;
  /** By how many plies the search of the child has been shortened. */
  reduction: i32;
  triedCount: i32;
  pvLength: i32;

  @inline
  get position(): Position {
    return changetype<Position>(changetype<usize>(this) + POSITION_OFFSET);
  }

  @inline
  get pickerAddress(): usize {
    return changetype<usize>(this) + PICKER_OFFSET;
  }

  @inline
  get tried(): Table<u16> {
    return tableAt<u16>(changetype<usize>(this) + TRIED_OFFSET);
  }

  @inline
  get pv(): Table<u16> {
    return tableAt<u16>(changetype<usize>(this) + PV_OFFSET);
  }

  @inline
  get moves(): Table<i32> {
    return tableAt<i32>(changetype<usize>(this) + MOVES_OFFSET);
  }

  /** Captures that lose material, which wait until after the quiet moves. */
  @inline
  get postponed(): Table<u16> {
    return tableAt<u16>(changetype<usize>(this) + POSTPONED_OFFSET);
  }

  /** By role, the squares from which it would give check. Set by `survey`. */
  @inline
  get checkingSquares(): Table<Bitboard> {
    return tableAt<Bitboard>(changetype<usize>(this) + CHECKS_OFFSET);
  }

  @inline
  get parent(): Frame {
    return changetype<Frame>(changetype<usize>(this) - FRAME_BYTES);
  }

  @inline
  get child(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
  }

  /** How much the last move raised the evaluation for the side that made it. */
  @inline
  get lastMoveGain(): i32 {
    return -this.evaluation - this.parent.evaluation;
  }

  /** Works out what ordering and pruning quiet moves depend on. */
  survey(): void {
    const position = this.position;
    const checks = this.checkingSquares;
    this.threats = threatenedSquares(position);
    checks[PAWN] = checkingSquares(position, PAWN);
    checks[KNIGHT] = checkingSquares(position, KNIGHT);
    checks[BISHOP] = checkingSquares(position, BISHOP);
    checks[ROOK] = checkingSquares(position, ROOK);
    checks[QUEEN] = checks[BISHOP] | checks[ROOK];
    checks[KING] = 0;
  }

  /** Whether the piece that moves attacks the king from its target. Needs `survey`. */
  @inline
  givesCheck(move: Move): bool {
    return contains(this.checkingSquares[roleOf(this.position.mover(move))], targetOf(move));
  }

  /** Makes the principal variation `move` and then the child's. */
  extendPv(move: Move): void {
    const child = this.child;
    this.pv[0] = u16(move);
    for (let index = 0; index < child.pvLength; index++) this.pv[index + 1] = child.pv[index];
    this.pvLength = child.pvLength + 1;
  }
}
if (offsetof<Frame>() > POSITION_OFFSET) ERROR('The fields of Frame overlap its position');
