import type { ColorCode, PieceCode, SquareCode } from '../core/board.ts';
import { MAX_MOVES, type MoveCode, type MoveFacts } from '../core/move.ts';
import type { RuleFlags } from '../core/variant.ts';
import { compileAsset, instantiateOn, PAGE_BYTES } from './load.ts';

export type Pointer = number;
export type Bool = 0 | 1;

/** The exports of assembly/rules/index.ts. */
export interface RulesExports {
  POSITION_BYTES: WebAssembly.Global;
  BOARD_OFFSET: WebAssembly.Global;
  HANDS_OFFSET: WebAssembly.Global;
  TURN_OFFSET: WebAssembly.Global;
  PERFT_PLY_BYTES: WebAssembly.Global;
  initRules(): void;
  staticEnd(): Pointer;
  beginSetup(position: Pointer, rules: RuleFlags, turn: ColorCode, halfmoves: number, fullmoves: number): void;
  placePiece(position: Pointer, piece: PieceCode, square: SquareCode, promoted: boolean): void;
  addToHand(position: Pointer, piece: PieceCode, amount: number): void;
  claimCastlingRight(position: Pointer, rook: SquareCode): void;
  finishSetup(position: Pointer, enPassant: SquareCode): number;
  legalMoves(position: Pointer, moves: Pointer): number;
  countMoves(position: Pointer): number;
  isLegal(position: Pointer, move: MoveCode): Bool;
  play(position: Pointer, move: MoveCode): void;
  pass(position: Pointer): void;
  describeMove(position: Pointer, move: MoveCode, after: Pointer): MoveFacts;
  describeLegalMoves(position: Pointer, moves: Pointer, scratch: Pointer): number;
  findMoveFault(position: Pointer, move: MoveCode): number;
  perft(position: Pointer, depth: number, cache: Pointer, slots: number): bigint;
  inCheck(position: Pointer): Bool;
  kingOf(position: Pointer, color: ColorCode): SquareCode;
  findPiece(position: Pointer, piece: PieceCode, file: number, start: SquareCode): SquareCode;
  enPassant(position: Pointer): SquareCode;
  halfmoves(position: Pointer): number;
  fullmoves(position: Pointer): number;
  key(position: Pointer): bigint;
  isPromoted(position: Pointer, square: SquareCode): Bool;
  isCastlingRook(position: Pointer, square: SquareCode): Bool;
  isKingAwaitingRook(position: Pointer, color: ColorCode): Bool;
  booty(position: Pointer): PieceCode;
  isCheckmate(position: Pointer): Bool;
  hasMatingMaterial(position: Pointer, color: ColorCode): Bool;
  isInsufficientMaterial(position: Pointer): Bool;
  hasMadeNoProgress(position: Pointer, moves: number): Bool;
}

export const MAX_PERFT_DEPTH = 64;
/** Room for the tables and the workspace, in every build target. */
export const RULES_PAGES = 8;

/** The rules on one WebAssembly memory, and the part of it where positions are worked on. */
export class Rules {
  readonly wasm: RulesExports;
  readonly positionBytes: number;
  readonly boardOffset: number;
  readonly handsOffset: number;
  readonly turnOffset: number;
  readonly moveList: Pointer;
  /** Holds one position at a time, and is followed by the stack for perft. */
  readonly workspace: Pointer;
  /** Room for a position that is looked at and thrown away. */
  readonly scratch: Pointer;
  /** Whose position is in the workspace. */
  occupant: { vacate(): void } | undefined;
  bytes: Uint8Array;
  words: Int32Array;
  private readonly memory: WebAssembly.Memory;
  private end: Pointer;

  constructor(wasm: RulesExports, memory: WebAssembly.Memory) {
    this.wasm = wasm;
    this.memory = memory;
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.positionBytes = wasm.POSITION_BYTES.value;
    this.boardOffset = wasm.BOARD_OFFSET.value;
    this.handsOffset = wasm.HANDS_OFFSET.value;
    this.turnOffset = wasm.TURN_OFFSET.value;
    this.end = wasm.staticEnd();
    this.moveList = this.reserve(MAX_MOVES * 4);
    this.scratch = this.reserve(this.positionBytes);
    this.workspace = this.reserve(MAX_PERFT_DEPTH * wasm.PERFT_PLY_BYTES.value);
    wasm.initRules();
  }

  readWords(start: Pointer, length: number): number[] {
    const copy = new Array<number>(length);
    for (let index = 0; index < length; index++) copy[index] = this.words[(start >> 2) + index];
    return copy;
  }

  /** Sets `length` bytes aside for good. */
  reserve(length: number): Pointer {
    const start = this.borrow(length);
    this.end = start + length;
    return start;
  }

  /** The next `length` bytes, on a cache line of their own, until the next call. Throws a RangeError if memory cannot grow. */
  borrow(length: number): Pointer {
    const start = Math.ceil(this.end / 64) * 64;
    const missing = start + length - this.memory.buffer.byteLength;
    if (missing > 0) {
      this.memory.grow(Math.ceil(missing / PAGE_BYTES));
      this.bytes = new Uint8Array(this.memory.buffer);
      this.words = new Int32Array(this.memory.buffer);
    }
    return start;
  }
}

/** A new instance of the rules alone, with no search or network. */
export async function loadRules(url: URL = new URL('../../dist/rules.wasm', import.meta.url)): Promise<Rules> {
  const memory = new WebAssembly.Memory({ initial: RULES_PAGES });
  return new Rules(await instantiateOn<RulesExports>(await compileAsset(url), memory), memory);
}

const shared = new Map<string | undefined, Promise<Rules>>();

/** The instance that all games on this thread share. A load that failed is tried again. */
export function sharedRules(url?: URL): Promise<Rules> {
  let rules = shared.get(url?.href);
  if (!rules) {
    rules = loadRules(url);
    shared.set(url?.href, rules);
    rules.catch(() => shared.delete(url?.href));
  }
  return rules;
}
