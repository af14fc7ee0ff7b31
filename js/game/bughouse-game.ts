import { type ColorCode, colorOf } from '../core/board.ts';
import { movedPiece } from '../core/move.ts';
import { type BughouseRules, bughouseFlags, bughouseRules } from '../core/variant.ts';
import type { BpgnMatch } from '../notation/bpgn-types.ts';
import type { Color } from '../notation/letters.ts';
import {
  BOARD_CODES,
  BOARDS,
  type Board,
  type Boards,
  type BoardTimes,
  makeBfen,
  setUpBoards,
  teamOf,
} from '../notation/two-boards.ts';
import { sharedRules } from '../wasm/rules.ts';
import { type BughouseOptions, readBoard, readBoardMove, startOf } from './bughouse-options.ts';
import { type BughouseMove, BughouseView } from './bughouse-view.ts';
import type { ClockState, TimeSource } from './clock.ts';
import { GameError } from './errors.ts';
import { type MoveInput, readColor, readMove } from './input.ts';
import { MatchClock, type Seat } from './match-clock.ts';
import type { MatchEnding } from './match-timeline.ts';
import { checkCreated } from './options.ts';
import { drawBy, lossFor, type Outcome } from './outcome.ts';
import { Verdict } from './verdict.ts';

export type { BughouseMove };

const readSeat = (board: Board, color: Color): Seat => ({ board: readBoard(board), color: readColor(color) });
const teamAt = ({ board, color }: Seat): ColorCode => teamOf(board, color);

/** A match on two boards. `1-0` is a win for White on A and Black on B. A call that throws changes nothing. */
export class BughouseGame extends BughouseView {
  readonly variant = 'bughouse';
  readonly rules: BughouseRules['rules'];
  readonly dropRestriction: BughouseRules['dropRestriction'];
  readonly #verdict = new Verdict();
  #ending: MatchEnding | undefined;
  readonly #clock: MatchClock | undefined;
  readonly #now: TimeSource;

  static async create(options: BughouseOptions = {}): Promise<BughouseGame> {
    const { fen, times } = startOf(options);
    const boards = setUpBoards(await sharedRules(options.rulesUrl), bughouseFlags(options), fen);
    return new BughouseGame(boards, times, options);
  }

  private constructor(start: Boards, times: BoardTimes | undefined, options: BughouseOptions) {
    checkCreated('BughouseGame', options);
    super(start, options.language ?? 'en');
    ({ rules: this.rules, dropRestriction: this.dropRestriction } = bughouseRules(options));
    for (const input of options.moves ?? []) {
      const { board, move } = readBoardMove(this.timeline.boards, input);
      this.timeline.play(board, move);
    }
    this.#now = options.now ?? (() => performance.now());
    this.#clock =
      options.timeControl == null && !times ? undefined : new MatchClock(options.timeControl ?? undefined, times);
    this.#judge(this.#readTime());
  }

  /** Both boards with their clocks; `null` unless all four have a limit. */
  bfen(): string | null {
    const times = this.#clock?.times(this.#readTime());
    return times?.flat().every(Number.isFinite) ? makeBfen(this.fen(), times) : null;
  }

  /** Moves for the player on turn, presses the clock, and passes any captured piece to the partner. */
  play(board: Board, move: MoveInput): BughouseMove {
    const now = this.#requireLive();
    const seat = { board: readBoard(board), color: this.at(board).turn };
    const code = readMove(this.at(board), move, this.language);
    this.#clock?.boards[seat.board].press(seat.color, now);
    const step = this.timeline.play(seat.board, code, this.#clock?.times(now));
    this.#verdict.noteMove(teamAt(seat));
    this.#judge(now);
    return this.describe(step);
  }

  /** Takes back the last move of the match, and sets all four clocks as they were after the one before. */
  undo(): BughouseMove | null {
    const step = this.timeline.undo();
    if (!step) return null;
    this.#clock?.set(this.timeline.steps.at(-1)?.times ?? this.#clock.startTimes);
    this.#verdict.noteMove();
    this.#judge(this.#readTime());
    return this.describe(step);
  }

  /** The player on turn sits until the next move. Without clocks, the match is drawn if everyone does. */
  pass(board: Board): void {
    const now = this.#requireLive();
    if (this.mustMove(board))
      throw new GameError('move-demanded', `A move has been demanded on board ${board.toUpperCase()}`);
    this.timeline.passed[readBoard(board)] = true;
    this.#judge(now);
  }

  /** The board on which the player who has just moved may demand a move. There is none in a timed match. */
  demandableBoard(): Board | null {
    const board = this.#clock || this.outcome() ? undefined : this.timeline.demandable();
    return board === undefined ? null : BOARDS[board];
  }

  /** Makes the demand, and returns the board that must now move. */
  demandMove(): Board {
    this.#requireLive();
    const board = this.demandableBoard();
    if (!board)
      throw new GameError(
        'no-move-to-demand',
        'A move can be demanded only without clocks, just after moving, from an opponent who is on turn and has one',
      );
    this.timeline.demanded[readBoard(board)] = true;
    this.timeline.passed[readBoard(board)] = false;
    return board;
  }

  mustMove(board: Board): boolean {
    return this.timeline.demanded[readBoard(board)];
  }

  /** `null` while the match goes on. */
  outcome(): Outcome | null {
    this.#readTime();
    return this.#verdict.outcome;
  }

  /** Where the mate, flag fall, resignation or repetition was. */
  decidingBoard(): Board | null {
    return this.outcome() && this.#ending?.board !== undefined ? BOARDS[this.#ending.board] : null;
  }

  resign(board: Board, color: Color): Outcome {
    return this.#lose([readSeat(board, color)], 'resignation', this.#requireLive());
  }

  /** Ends the match as a flag fall, for a referee that keeps the time itself. */
  flag(board: Board, color: Color): Outcome {
    return this.#lose([readSeat(board, color)], 'timeout', this.#requireLive());
  }

  /** Offers for the team. It stands until an opponent answers it or moves. */
  offerDraw(board: Board, color: Color): void {
    const now = this.#requireLive();
    if (this.#verdict.offerDraw(teamAt(readSeat(board, color)))) this.#settle({ outcome: drawBy('agreement') }, now);
  }

  /** The team whose offer stands, by its colour on board A. */
  drawOffer(): Color | null {
    this.#readTime();
    return this.#verdict.drawOffer;
  }

  acceptDraw(board: Board, color: Color): Outcome {
    const now = this.#requireLive();
    this.#verdict.answerOffer(teamAt(readSeat(board, color)));
    return this.#settle({ outcome: drawBy('agreement') }, now) as Outcome;
  }

  declineDraw(board: Board, color: Color): void {
    this.#requireLive();
    this.#verdict.answerOffer(teamAt(readSeat(board, color)));
  }

  /** `null` in an untimed match. */
  clock(board: Board): ClockState | null {
    return this.clocks()?.[BOARDS[readBoard(board)]] ?? null;
  }

  /** All four at one instant. */
  clocks(): Record<Board, ClockState> | null {
    const now = this.#readTime();
    return this.#clock ? { a: this.#clock.boards[0].state(now), b: this.#clock.boards[1].state(now) } : null;
  }

  pauseClock(): void {
    this.#setPaused(true);
  }

  resumeClock(): void {
    this.#setPaused(false);
  }

  /** The match as a record for `writeBpgn`, with the clock after each move. */
  toBpgn(tags: Record<string, string> = {}): BpgnMatch {
    const { variant, rules, dropRestriction, startFen } = this;
    const moves = this.timeline.steps.map((step) => {
      const { board, san, uci } = this.describe(step);
      const clock = step.times?.[step.board][colorOf(movedPiece(step.facts))] ?? Infinity;
      return clock < Infinity ? { board, san, uci, clock: Math.round(clock) } : { board, san, uci };
    });
    const result = this.outcome()?.result ?? '*';
    return {
      tags: { ...this.#clock?.tags(startFen), ...tags },
      variant,
      rules,
      dropRestriction,
      startFen,
      moves,
      result,
      teamResult: result,
      fen: this.fen(),
    };
  }

  #setPaused(paused: boolean): void {
    const now = this.#readTime();
    for (const clock of this.#clock?.boards ?? []) clock.paused = paused;
    this.#settle(this.#ending, now);
  }

  #judge(now: number): void {
    this.#settle(this.timeline.ending(this.#clock !== undefined), now);
  }

  /** If both teams lose at one instant, neither does. */
  #lose(seats: Seat[], reason: 'resignation' | 'timeout', now: number): Outcome {
    const outcome = new Set(seats.map(teamAt)).size > 1 ? drawBy(reason) : lossFor(teamAt(seats[0]), reason);
    return this.#settle({ outcome, board: seats.length === 1 ? seats[0].board : undefined }, now) as Outcome;
  }

  /** Records the ending and stops the clocks or, with none, runs them. */
  #settle(ending: MatchEnding | undefined, now: number): Outcome | null {
    this.#ending = ending;
    this.#verdict.outcome = ending?.outcome ?? null;
    for (const board of BOARD_CODES) {
      this.#clock?.boards[board].run(ending ? undefined : this.timeline.boards[board].turn, now);
    }
    return this.#verdict.outcome;
  }

  /** Ends the match if a flag has fallen, and returns the time. */
  #readTime(): number {
    if (!this.#clock) return 0;
    const now = this.#now();
    const flag = this.#clock.firstFlag(now);
    if (flag) this.#lose(flag.seats, 'timeout', flag.time);
    return now;
  }

  #requireLive(): number {
    const now = this.#readTime();
    this.#verdict.requireLive();
    return now;
  }
}
