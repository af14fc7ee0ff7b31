import type { ColorCode, PieceCode, SquareCode } from './board.ts';

/** A position as someone describes it, not yet checked against the rules. */
export interface Setup {
  /** The piece on each of the 64 squares. */
  board: PieceCode[];
  promoted: SquareCode[];
  /** The count in hand of each piece code; absent where the description has no hands. */
  hands: number[] | undefined;
  turn: ColorCode;
  /** In bughouse, a king's own square says that it has never moved, though it has no rook to castle with. */
  castlingRooks: SquareCode[];
  enPassant: SquareCode;
  halfmoves: number;
  fullmoves: number;
}
