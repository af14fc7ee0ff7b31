import { moveOf } from '../core/move.ts';
import { oneOf } from '../core/options.ts';
import { makeFen } from '../notation/fen.ts';
import { LANGUAGES, type Language } from '../notation/languages.ts';
import { type Color, colorName } from '../notation/letters.ts';
import { type Move, type MoveDescriber, moveDescriber } from '../notation/move-info.ts';
import { BOARDS, type Board, type Boards, makeBoardMove, makeTwoBoardFen } from '../notation/two-boards.ts';
import type { Position } from '../wasm/position.ts';
import { readBoard } from './bughouse-options.ts';
import { listMoves, readSquare } from './input.ts';
import { type MatchStep, MatchTimeline } from './match-timeline.ts';
import { type Hand, handsOf, type Material, materialOf, type Piece, pieceOn, piecesOf } from './pieces.ts';

export type BughouseMove = Move & { readonly board: Board };

/** The half of BughouseGame that only looks at the boards. */
export abstract class BughouseView {
  /** Both boards. */
  readonly startFen: string;
  protected readonly timeline: MatchTimeline;
  #language: Language = 'en';
  #describer!: MoveDescriber;

  protected constructor(start: Boards, language: Language) {
    this.startFen = makeTwoBoardFen(start);
    this.timeline = new MatchTimeline(start);
    this.language = language;
  }

  get language(): Language {
    return this.#language;
  }

  set language(language: Language) {
    this.#language = oneOf('language', language, LANGUAGES);
    this.#describer = moveDescriber(language, 'crazyhouse');
  }

  /** One board, or both as `FEN_A | FEN_B`. */
  fen(board?: Board): string {
    return board === undefined ? makeTwoBoardFen(this.timeline.boards) : makeFen(this.at(board).toSetup());
  }

  turn(board: Board): Color {
    return colorName(this.at(board).turn);
  }

  inCheck(board: Board): boolean {
    return this.at(board).inCheck;
  }

  /** Whether the player on turn has no move until a piece arrives. */
  isWaiting(board: Board): boolean {
    return this.timeline.isWaiting(readBoard(board));
  }

  pieceAt(board: Board, square: string): Piece | null {
    return pieceOn(this.at(board), readSquare(square));
  }

  pieces(board: Board): Piece[] {
    return piecesOf(this.at(board));
  }

  hands(board: Board): Record<Color, Hand> {
    return handsOf(this.at(board));
  }

  material(board: Board): Material {
    return materialOf(this.at(board));
  }

  legalMoves(board: Board, from?: string): Move[] {
    return this.#describer.all(listMoves(this.at(board), from));
  }

  /** The moves of both boards, in the order that they were made. */
  history(): BughouseMove[] {
    return this.timeline.steps.map((step) => this.describe(step));
  }

  /** As `1e2e4`, `2N@f3`. */
  uciMoves(): string[] {
    return this.timeline.steps.map(({ board, facts }) => makeBoardMove(board, moveOf(facts)));
  }

  protected at(board: Board): Position {
    return this.timeline.boards[readBoard(board)];
  }

  protected describe({ board, facts }: MatchStep): BughouseMove {
    return { board: BOARDS[board], ...this.#describer.one(facts) };
  }
}
