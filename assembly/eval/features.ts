// The inputs that follow the moves, as one side sees them: each piece on its square, and "at least k of this piece in
// hand". The board is turned so that the viewer plays up it with its king on files a to d.
import { BLACK, Color, PAWN, Piece, QUEEN } from '../core/piece';
import { fileOf, relativeSquare, Square } from '../core/square';

export const FIRST_PIECE: Piece = PAWN << 1;
export const LAST_HAND_PIECE: Piece = (QUEEN << 1) | BLACK;
/** More of one piece in hand than this look the same. */
export const HAND_LEVELS: i32 = 8;
const BOARD_FEATURES: i32 = 12 * 64;
export const FEATURES_PER_BUCKET: i32 = BOARD_FEATURES + 10 * HAND_LEVELS;

/**
 * All that a side's features depend on besides the piece and square: its colour, how the board is turned,
 * and its king's bucket, packed so that one xor applies the first two.
 */
export type View = i32;

/** Each bucket has weights of its own. Two tell the back rank from the rest; four add the centre files and the far ranks. */
function kingBucket(king: Square, buckets: i32): i32 {
  const bucket = king < 8 ? (king < 2 ? 0 : 2) : king < 16 ? 1 : 3;
  return bucket & (buckets - 1);
}

export function viewFrom(color: Color, king: Square, buckets: i32): View {
  const turning = relativeSquare(color, fileOf(king) < 4 ? 0 : 7);
  return ((kingBucket(king ^ turning, buckets) * FEATURES_PER_BUCKET) << 7) | (color << 6) | turning;
}

export function boardFeature(view: View, piece: Piece, square: Square): i32 {
  return (view >> 7) + ((((piece - FIRST_PIECE) << 6) | square) ^ (view & 127));
}

export function turned(view: View, square: Square): Square {
  return square ^ (view & 63);
}

/** Twice the piece's role, counted from 0, and one more if it is the opponent's. */
export function kindSeenBy(view: View, piece: Piece): i32 {
  return (piece - FIRST_PIECE) ^ ((view >> 6) & 1);
}

/** The feature for holding at least `level` of `piece`, from 1 to HAND_LEVELS. */
export function handFeature(view: View, piece: Piece, level: i32): i32 {
  return (view >> 7) + BOARD_FEATURES + kindSeenBy(view, piece) * HAND_LEVELS + level - 1;
}

/** The output layer has a set of weights for each band of piece counts. */
export function outputBucket(pieces: i32, buckets: i32): i32 {
  return ((min(pieces, 32) - 1) * buckets) >> 5;
}
