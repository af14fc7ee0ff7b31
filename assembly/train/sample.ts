import { Bitboard, count, first, withoutFirst } from '../core/bitboard';
import { Piece } from '../core/piece';
import { FIRST_PIECE, LAST_HAND_PIECE } from '../eval/features';
import { RuleFlags } from '../rules/flags';
import { Position } from '../rules/position';
import { beginSetup } from '../rules/setup';

export const SAMPLE_BYTES: usize = 32;
const MAX_PIECES: i32 = 32;

/** A labelled position. Its last 21 bytes are nibbles: the pieces in square order, then the ten counts in hand. */
@unmanaged
export class Sample {
  occupied: Bitboard;
  /** From the mover's side. */
  score: i16;
  turn: u8;

  /** The piece on the occupied square number `index`. */
  @inline
  piece(index: i32): Piece {
    return this.nibble(index);
  }

  @inline
  inHand(piece: Piece): i32 {
    return this.nibble(MAX_PIECES + piece - FIRST_PIECE);
  }

  @inline
  private nibble(index: i32): i32 {
    return (load<u8>(changetype<usize>(this) + (index >> 1), offsetof<Sample>()) >> u8((index & 1) << 2)) & 15;
  }

  setNibble(index: i32, value: i32): void {
    const address = changetype<usize>(this) + offsetof<Sample>() + (index >> 1);
    store<u8>(address, load<u8>(address) | (value << ((index & 1) << 2)));
  }
}

/** Returns false, for a position with more pieces on the board than a sample holds. */
export function packSample(sample: Sample, position: Position, score: i32): bool {
  if (count(position.occupied) > MAX_PIECES) return false;
  memory.fill(changetype<usize>(sample), 0, SAMPLE_BYTES);
  sample.occupied = position.occupied;
  sample.score = i16(score);
  sample.turn = position.turn;
  let index = 0;
  for (let rest = position.occupied; rest; rest = withoutFirst(rest))
    sample.setNibble(index++, position.pieceAt(first(rest)));
  for (let piece = FIRST_PIECE; piece <= LAST_HAND_PIECE; piece++) {
    sample.setNibble(MAX_PIECES + piece - FIRST_PIECE, min(position.inHand(piece), 15));
  }
  return true;
}

/** Sets up as much of `position` as the network sees. */
export function unpackSample(position: Position, sample: Sample, rules: RuleFlags): void {
  beginSetup(position, rules, sample.turn, 0, 1);
  let index = 0;
  for (let rest = sample.occupied; rest; rest = withoutFirst(rest)) position.put(sample.piece(index++), first(rest));
  for (let piece = FIRST_PIECE; piece <= LAST_HAND_PIECE; piece++) position.addToHand(piece, sample.inHand(piece));
}
