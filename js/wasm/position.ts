import {
  type ColorCode,
  colorOf,
  KING,
  NO_PIECE,
  PIECE_CODES,
  type PieceCode,
  ROOK,
  roleOf,
  type SquareCode,
} from '../core/board.ts';
import { PositionError } from '../core/errors.ts';
import type { MoveCode, MoveFacts } from '../core/move.ts';
import type { Setup } from '../core/setup.ts';
import { DROPS, type RuleFlags } from '../core/variant.ts';
import type { Pointer, Rules } from './rules.ts';

/** In the order of `SetupFault` in assembly/rules/setup.ts. */
const SETUP_FAULTS = [
  undefined,
  'White must have exactly one king',
  'Black must have exactly one king',
  'a pawn stands on the first or last rank',
  'the side not to move is in check',
  'there are pieces in hand, but this variant has no drops',
  'there are more than 64 pieces on the board and in the hands',
];

/**
 * One legal position. Its bytes sit in the WebAssembly workspace while it is the one in use, and move to the
 * JavaScript heap when another needs the room, so the garbage collector frees it like any object.
 */
export class Position {
  readonly rules: Rules;
  readonly flags: RuleFlags;
  /** A plain array, because a typed one this size is allocated outside the heap, many times more slowly. */
  private saved: number[] | undefined;

  /** Takes over the workspace as it stands. */
  private constructor(rules: Rules, flags: RuleFlags) {
    this.rules = rules;
    this.flags = flags;
    this.evictOccupant();
  }

  /** Throws a PositionError if `setup` cannot be played from. Rights that the board does not bear out are dropped. */
  static fromSetup(rules: Rules, flags: RuleFlags, setup: Setup): Position {
    const position = new Position(rules, flags);
    const { wasm, workspace } = rules;
    wasm.beginSetup(workspace, flags, setup.turn, setup.halfmoves, setup.fullmoves);
    setup.board.forEach((piece, square) => {
      if (piece !== NO_PIECE) wasm.placePiece(workspace, piece, square, setup.promoted.includes(square));
    });
    setup.hands?.forEach((amount, piece) => {
      wasm.addToHand(workspace, piece, amount);
    });
    for (const rook of setup.castlingRooks) wasm.claimCastlingRight(workspace, rook);
    const fault = SETUP_FAULTS[wasm.finishSetup(workspace, setup.enPassant)];
    if (fault) throw new PositionError('illegal-position', `Illegal position: ${fault}`);
    return position;
  }

  /** Where this position is in WebAssembly memory, until another position is used. */
  get pointer(): Pointer {
    if (this.rules.occupant !== this) this.moveIn();
    return this.rules.workspace;
  }

  private moveIn(): void {
    this.evictOccupant();
    const { words, workspace } = this.rules;
    const saved = this.saved as number[];
    for (let index = 0; index < saved.length; index++) words[(workspace >> 2) + index] = saved[index];
  }

  private evictOccupant(): void {
    this.rules.occupant?.vacate();
    this.rules.occupant = this;
  }

  /** Saves this position before the workspace goes to another. */
  vacate(): void {
    this.saved = this.rules.readWords(this.rules.workspace, this.rules.positionBytes >> 2);
  }

  clone(): Position {
    void this.pointer;
    return new Position(this.rules, this.flags);
  }

  get hasDrops(): boolean {
    return (this.flags & DROPS) !== 0;
  }

  get turn(): ColorCode {
    return this.rules.bytes[this.pointer + this.rules.turnOffset] as ColorCode;
  }

  get inCheck(): boolean {
    return this.rules.wasm.inCheck(this.pointer) === 1;
  }

  /** NO_SQUARE unless the capture is legal. */
  get enPassant(): SquareCode {
    return this.rules.wasm.enPassant(this.pointer);
  }

  get halfmoves(): number {
    return this.rules.wasm.halfmoves(this.pointer);
  }

  get fullmoves(): number {
    return this.rules.wasm.fullmoves(this.pointer);
  }

  /** Equal for positions that count as the same under the repetition rule. */
  get key(): bigint {
    return this.rules.wasm.key(this.pointer);
  }

  pieceAt(square: SquareCode): PieceCode {
    return this.rules.bytes[this.pointer + this.rules.boardOffset + square];
  }

  inHand(piece: PieceCode): number {
    return this.rules.bytes[this.pointer + this.rules.handsOffset + piece];
  }

  /** A piece arrives from the other board. */
  addToHand(piece: PieceCode): void {
    this.rules.wasm.addToHand(this.pointer, piece, 1);
  }

  /** With drops, what the last move captured, as it enters a hand; otherwise NO_PIECE. */
  get booty(): PieceCode {
    return this.rules.wasm.booty(this.pointer);
  }

  kingOf(color: ColorCode): SquareCode {
    return this.rules.wasm.kingOf(this.pointer, color);
  }

  /** The first square from `start` on that holds `piece`, on `file` if there is one, or NO_SQUARE. */
  findPiece(piece: PieceCode, file: number | undefined, start: SquareCode): SquareCode {
    return this.rules.wasm.findPiece(this.pointer, piece, file ?? -1, start);
  }

  isCastlingRook(square: SquareCode): boolean {
    return this.rules.wasm.isCastlingRook(this.pointer, square) === 1;
  }

  isCheckmate(): boolean {
    return this.rules.wasm.isCheckmate(this.pointer) === 1;
  }

  /** Whether the material lets `color` mate by some legal sequence. */
  hasMatingMaterial(color: ColorCode): boolean {
    return this.rules.wasm.hasMatingMaterial(this.pointer, color) === 1;
  }

  isInsufficientMaterial(): boolean {
    return this.rules.wasm.isInsufficientMaterial(this.pointer) === 1;
  }

  /** Whether each side has made `moves` moves without a capture or pawn move, in a variant where that counts. */
  hasMadeNoProgress(moves: number): boolean {
    return this.rules.wasm.hasMadeNoProgress(this.pointer, moves) === 1;
  }

  countMoves(): number {
    return this.rules.wasm.countMoves(this.pointer);
  }

  legalMoves(): MoveCode[] {
    const { wasm, moveList } = this.rules;
    return this.rules.readWords(moveList, wasm.legalMoves(this.pointer, moveList));
  }

  describeLegalMoves(): MoveFacts[] {
    const { wasm, moveList, scratch } = this.rules;
    return this.rules.readWords(moveList, wasm.describeLegalMoves(this.pointer, moveList, scratch));
  }

  /** `move` must be legal. */
  describe(move: MoveCode): MoveFacts {
    return this.rules.wasm.describeMove(this.pointer, move, this.rules.scratch);
  }

  /** A `MoveFault` of assembly/rules/faults.ts: 0 for a legal move, and the higher the nearer to legal. */
  findFault(move: MoveCode): number {
    return this.rules.wasm.findMoveFault(this.pointer, move);
  }

  isLegal(move: MoveCode): boolean {
    return this.rules.wasm.isLegal(this.pointer, move) === 1;
  }

  /** `move` must be legal. */
  play(move: MoveCode): void {
    this.rules.wasm.play(this.pointer, move);
  }

  /** Hands the turn over without a move. The side to move must not be in check. */
  pass(): void {
    this.rules.wasm.pass(this.pointer);
  }

  /** `describe` and `play` in one step. */
  playDescribed(move: MoveCode): MoveFacts {
    const { pointer } = this;
    return this.rules.wasm.describeMove(pointer, move, pointer);
  }

  /** The position after a legal move; this one stays as it is. */
  after(move: MoveCode): Position {
    const next = this.clone();
    next.play(move);
    return next;
  }

  /** Counts move sequences up to MAX_PERFT_DEPTH plies long. A cache borrows the end of memory, and counts transpositions once. */
  perft(depth: number, cacheBytes = 0): bigint {
    const { rules } = this;
    const cache = rules.borrow(cacheBytes);
    rules.bytes.fill(0, cache, cache + cacheBytes);
    return rules.wasm.perft(this.pointer, depth, cache, Math.floor(cacheBytes / 16));
  }

  toSetup(): Setup {
    const { pointer, rules } = this;
    const board: PieceCode[] = [];
    const promoted: SquareCode[] = [];
    const castlingRooks: SquareCode[] = [];
    for (let square = 0; square < 64; square++) {
      const piece = rules.bytes[pointer + rules.boardOffset + square];
      board.push(piece);
      if (piece !== NO_PIECE && this.hasDrops && rules.wasm.isPromoted(pointer, square)) promoted.push(square);
      if (roleOf(piece) === ROOK && this.isCastlingRook(square)) castlingRooks.push(square);
      if (roleOf(piece) === KING && rules.wasm.isKingAwaitingRook(pointer, colorOf(piece))) castlingRooks.push(square);
    }
    return {
      board,
      promoted,
      hands: this.hasDrops ? Array.from({ length: PIECE_CODES }, (_, piece) => this.inHand(piece)) : undefined,
      turn: this.turn,
      castlingRooks,
      enPassant: this.enPassant,
      halfmoves: this.halfmoves,
      fullmoves: this.fullmoves,
    };
  }
}
