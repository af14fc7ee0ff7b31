import type { MoveCode } from '../core/move.ts';
import { oneOf } from '../core/options.ts';
import { VARIANTS, type Variant } from '../core/variant.ts';
import { makeFen } from '../notation/fen.ts';
import { LANGUAGES, type Language } from '../notation/languages.ts';
import { type Color, colorName } from '../notation/letters.ts';
import { type Move, type MoveDescriber, moveDescriber } from '../notation/move-info.ts';
import type { PgnGame } from '../notation/pgn-types.ts';
import { type Start, startFrom } from '../notation/start.ts';
import type { Position } from '../wasm/position.ts';
import { sharedRules } from '../wasm/rules.ts';
import { Clock, type ClockState, type TimeSource } from './clock.ts';
import { GameError } from './errors.ts';
import { listMoves, type MoveInput, readColor, readMove, readSquare } from './input.ts';
import { checkCreated, checkShape, type GameOptions } from './options.ts';
import {
  boardOutcome,
  type ClaimableDraw,
  claimableDraw,
  DRAW_RULES,
  type DrawRule,
  drawBy,
  flagFall,
  lossFor,
  type Outcome,
} from './outcome.ts';
import { type Hand, handsOf, type Material, materialOf, type Piece, pieceOn, piecesOf } from './pieces.ts';
import { Timeline } from './timeline.ts';
import { Verdict } from './verdict.ts';

export type { GameOptions };

/** One game of chess, Chess960 or crazyhouse. A call that throws changes nothing. */
export class Game {
  readonly variant: Variant;
  readonly startFen: string;
  #language: Language = 'en';
  #describer!: MoveDescriber;
  readonly #timeline: Timeline;
  readonly #draws: DrawRule;
  readonly #clock: Clock | undefined;
  readonly #now: TimeSource;
  readonly #verdict = new Verdict();

  static async create(options: GameOptions = {}): Promise<Game> {
    checkShape(options);
    const variant = oneOf('variant', options.variant ?? 'chess', VARIANTS);
    const rules = await sharedRules(options.rulesUrl);
    return new Game(variant, startFrom(rules, variant, options.fen ?? undefined), options);
  }

  private constructor(variant: Variant, start: Start, options: GameOptions) {
    checkCreated('Game', options);
    this.variant = variant;
    this.startFen = start.fen;
    this.language = options.language ?? 'en';
    this.#draws = oneOf('draw rule', options.draws ?? 'automatic', DRAW_RULES);
    this.#timeline = new Timeline(start.position);
    for (const move of options.moves ?? []) this.#timeline.play(readMove(this.#position, move, this.#language));
    this.#verdict.outcome = boardOutcome(this.#timeline, this.#draws);
    this.#now = options.now ?? (() => performance.now());
    this.#clock = options.timeControl == null ? undefined : new Clock(options.timeControl);
    this.#runClock(this.#readTime());
  }

  get language(): Language {
    return this.#language;
  }

  set language(language: Language) {
    this.#language = oneOf('language', language, LANGUAGES);
    this.#describer = moveDescriber(language, this.variant);
  }

  get #position(): Position {
    return this.#timeline.position;
  }

  fen(): string {
    return makeFen(this.#position.toSetup());
  }

  turn(): Color {
    return colorName(this.#position.turn);
  }

  inCheck(): boolean {
    return this.#position.inCheck;
  }

  pieceAt(square: string): Piece | null {
    return pieceOn(this.#position, readSquare(square));
  }

  /** From a1 to h8. */
  pieces(): Piece[] {
    return piecesOf(this.#position);
  }

  hands(): Record<Color, Hand> {
    return handsOf(this.#position);
  }

  material(): Material {
    return materialOf(this.#position);
  }

  /** The moves that the position allows, whether or not the game has ended. */
  legalMoves(from?: string): Move[] {
    return this.#describer.all(listMoves(this.#position, from));
  }

  history(): Move[] {
    return this.#describer.all(this.#timeline.steps);
  }

  uciMoves(): string[] {
    return this.history().map((move) => move.uci);
  }

  /** Throws a MoveError with the reason if the move is not legal, and a GameError if the game is over. */
  play(move: MoveInput): Move {
    const now = this.#requireLive();
    return this.#play(readMove(this.#position, move, this.#language), now);
  }

  /** Takes back the last move, with the time that it took and whatever ended the game after it. */
  undo(): Move | null {
    const facts = this.#timeline.undo();
    if (facts === undefined) return null;
    this.#clock?.rewind(this.#timeline.steps.length, this.#position.turn);
    this.#verdict.noteMove();
    this.#verdict.outcome = boardOutcome(this.#timeline, this.#draws);
    this.#runClock(this.#readTime());
    return this.#describer.one(facts);
  }

  /** `null` while the game goes on. */
  outcome(): Outcome | null {
    this.#readTime();
    return this.#verdict.outcome;
  }

  resign(color: Color): Outcome {
    return this.#end(lossFor(readColor(color), 'resignation'), this.#requireLive());
  }

  /** Ends the game as a flag fall, for a referee that keeps the time itself. */
  flag(color: Color): Outcome {
    return this.#end(flagFall(this.#position, readColor(color)), this.#requireLive());
  }

  /** The offer stands until the opponent answers it or moves. Two offers make an agreement. */
  offerDraw(color: Color): void {
    const now = this.#requireLive();
    if (this.#verdict.offerDraw(readColor(color))) this.#end(drawBy('agreement'), now);
  }

  /** Whose offer stands. */
  drawOffer(): Color | null {
    this.#readTime();
    return this.#verdict.drawOffer;
  }

  acceptDraw(color: Color): Outcome {
    const now = this.#requireLive();
    this.#verdict.answerOffer(readColor(color));
    return this.#end(drawBy('agreement'), now);
  }

  declineDraw(color: Color): void {
    this.#requireLive();
    this.#verdict.answerOffer(readColor(color));
  }

  claimableDraw(): ClaimableDraw | null {
    return this.outcome() ? null : claimableDraw(this.#timeline);
  }

  /** Claims a draw in this position, or in the one after `move`, which is then played. */
  claimDraw(move?: MoveInput): Outcome {
    const now = this.#requireLive();
    const code = move === undefined ? undefined : readMove(this.#position, move, this.#language);
    if (code !== undefined) this.#timeline.play(code);
    const claim = claimableDraw(this.#timeline);
    if (code !== undefined) this.#timeline.undo();
    if (!claim) throw new GameError('no-draw-to-claim', 'There is no threefold repetition or fifty-move draw to claim');
    if (code !== undefined) this.#play(code, now);
    return this.#verdict.outcome ?? this.#end(drawBy(claim), now);
  }

  /** `null` in an untimed game. */
  clock(): ClockState | null {
    return this.#clock?.state(this.#readTime()) ?? null;
  }

  /** Stops both clocks until `resumeClock`. Moves can still be made. */
  pauseClock(): void {
    if (this.#clock) this.#clock.paused = true;
    this.#runClock(this.#readTime());
  }

  resumeClock(): void {
    if (this.#clock) this.#clock.paused = false;
    this.#runClock(this.#readTime());
  }

  /** The game as a tree for `writePgn`, with the clock after each move. */
  toPgn(tags: Record<string, string> = {}): PgnGame {
    return {
      tags: { ...this.#clock?.tags(), ...tags },
      variant: this.variant,
      startFen: this.startFen,
      moves: this.history().map(({ san, uci }, ply) => {
        const clock = this.#clock?.timeAfter[ply];
        return clock === undefined ? { san, uci } : { san, uci, clock: Math.round(clock) };
      }),
      result: this.outcome()?.result ?? '*',
      fen: this.fen(),
    };
  }

  #play(move: MoveCode, now: number): Move {
    const mover = this.#position.turn;
    this.#clock?.finishMove(this.#timeline.steps.length, mover, now);
    this.#verdict.noteMove(mover);
    const facts = this.#timeline.play(move);
    this.#verdict.outcome = boardOutcome(this.#timeline, this.#draws);
    this.#runClock(now);
    return this.#describer.one(facts);
  }

  #end(outcome: Outcome, now: number): Outcome {
    this.#verdict.outcome = outcome;
    this.#runClock(now);
    return outcome;
  }

  #runClock(now: number): void {
    this.#clock?.run(this.#verdict.outcome ? undefined : this.#position.turn, now);
  }

  /** Ends the game if a flag has fallen, and returns the time. */
  #readTime(): number {
    if (!this.#clock) return 0;
    const now = this.#now();
    const flagged = this.#clock.flagged(now);
    if (flagged !== undefined) this.#end(flagFall(this.#position, flagged), now);
    return now;
  }

  /** Throws if the game is over, and returns the time. */
  #requireLive(): number {
    const now = this.#readTime();
    this.#verdict.requireLive();
    return now;
  }
}
