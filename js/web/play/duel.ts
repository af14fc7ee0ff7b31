import {
  type ClockState,
  type Color,
  type Engine,
  Game,
  type Limits,
  type Move,
  type MoveInput,
  type Outcome,
  type Variant,
  writePgn,
} from '../../index.ts';
import { COLORS, opposite, type Snapshot, snapshotOf } from '../board/scene.ts';
import type { Host } from '../host.ts';
import { playerName, today } from '../parts/choices.ts';
import { type Navigation, navigationKeys } from '../parts/navigation.ts';
import { type Player, Table } from '../table.ts';
import { Latest, pause } from '../tasks.ts';
import { speakMove } from '../words/speech.ts';

export interface DuelSetup {
  variant: Variant;
  fen?: string;
  players: Record<Color, Player>;
  /** Empty for none. */
  clock: string;
  /** The least that an engine takes over a move, in milliseconds. With no clock, it also thinks for no longer. */
  pace: number;
}

type Action = { move: MoveInput } | { takeBack: number } | { resign: Color } | { agreeDraw: true };

const ADVICE: Limits = { movetime: 500 };
/** The engine takes a draw when it stands worse, or when a long game is level. In expected points. */
const [WORSE, LEVEL, LONG_GAME_PLIES] = [0.4, 0.53, 60];

/** A game on one board, between any two of a person and an engine. */
export class Duel extends Table<DuelSetup, Action> {
  readonly fileName = 'tandem.pgn';
  game!: Game;
  /** The start, and the position after each move. */
  readonly snapshots: Snapshot[] = [];
  /** The side that a person plays. */
  readonly person = COLORS.find((color) => this.setup.players[color] === null);
  orientation: Color = this.person ?? 'white';
  /** The ply looked back at, if not the last. */
  browsed: number | undefined;
  hint: string | undefined;
  readonly #thinking = new Latest();
  readonly #advising = new Latest();
  /** A draw offer outlasts a move, which a search and a hint do not. */
  readonly #weighing = new Latest();

  readonly navigation: Navigation = {
    first: () => this.browse(0),
    previous: () => this.browse(this.shownPly - 1),
    next: () => this.browse(this.shownPly + 1),
    last: () => this.browse(this.plies),
    flip: () => {
      this.orientation = opposite(this.orientation);
      this.host.requestUpdate();
    },
  };

  static async create(host: Host, setup: DuelSetup): Promise<Duel> {
    const duel = new Duel(host, setup);
    const { variant, fen, clock } = setup;
    duel.game = await Game.create({ variant, fen, timeControl: clock || undefined, now: duel.now });
    duel.game.pauseClock();
    duel.snapshots.push(snapshotOf(duel.game));
    return duel;
  }

  get plies(): number {
    return this.snapshots.length - 1;
  }

  get shownPly(): number {
    return this.browsed ?? this.plies;
  }

  get moves(): Move[] {
    return this.snapshots.flatMap(({ lastMove }) => lastMove ?? []);
  }

  /** The plies to undo for the person to make their last move again, or 0. */
  get pliesToTakeBack(): number {
    const last = this.snapshots.findLastIndex(({ lastMove }) => lastMove && lastMove.color === this.person);
    return last < 0 ? 0 : this.snapshots.length - last;
  }

  outcome(): Outcome | null {
    return this.game.outcome();
  }

  toText(): string {
    const [White, Black] = COLORS.map((color) => playerName(this.host.words, this.setup.players[color]));
    return writePgn(this.game.toPgn({ Event: 'Tandem', Date: today(), White, Black }));
  }

  shortcuts(): Record<string, () => void> {
    return navigationKeys(this.navigation);
  }

  browse(ply: number): void {
    this.browsed = ply < this.plies ? Math.max(0, ply) : undefined;
    const { lastMove } = this.snapshots[this.shownPly];
    this.host.announce(lastMove ? speakMove(this.host.words, lastMove) : '');
  }

  askHint(): Promise<void> {
    return this.#advising.run(async (signal) => {
      const { move } = await (await this.#adviser()).bestMove(this.game, { ...ADVICE, signal });
      const hint = this.game.legalMoves().find(({ uci }) => uci === move);
      this.hint = hint?.uci;
      this.browsed = undefined;
      if (hint) this.host.announce(`${this.host.words.hint}: ${speakMove(this.host.words, hint)}`);
    });
  }

  offerDraw(): Promise<void> {
    return this.#weighing.run(async (signal) => {
      const { winChance } = await (await this.#adviser()).bestMove(this.game, { ...ADVICE, signal });
      const enginePoints = this.person === 'white' ? 1 - winChance : winChance;
      if (enginePoints < (this.plies < LONG_GAME_PLIES ? WORSE : LEVEL)) this.act({ agreeDraw: true });
      else this.host.notify(this.host.words.drawDeclined);
    });
  }

  protected clocks(): ClockState[] {
    return [this.game.clock() ?? []].flat();
  }

  protected apply(action: Action): string {
    const announcement = this.#carryOut(action);
    this.hint = undefined;
    if (this.person) this.browsed = undefined;
    // The clocks wait for the first move.
    if (this.plies > 0) this.game.resumeClock();
    else this.game.pauseClock();
    return announcement;
  }

  protected promptEngines(): void {
    this.#advising.cancel();
    const think = (): Promise<void> => this.#thinking.run((signal) => this.#think(signal));
    void this.host.attempt(think, () => this.promptEngines());
  }

  protected stopEngines(): void {
    for (const task of [this.#thinking, this.#advising, this.#weighing]) task.cancel();
  }

  #carryOut(action: Action): string {
    const { game, host } = this;
    if ('move' in action) {
      game.language = host.language;
      const move = game.play(action.move);
      // What is stored must not depend on the language.
      action.move = { uci: move.uci };
      this.snapshots.push(snapshotOf(game, move));
      return speakMove(host.words, move);
    }
    if ('takeBack' in action) {
      for (const _ of this.snapshots.splice(-action.takeBack)) game.undo();
      return host.words.takenBack;
    }
    if ('resign' in action) game.resign(action.resign);
    else for (const color of COLORS) game.offerDraw(color);
    return '';
  }

  #adviser(): Promise<Engine> {
    return this.engines.get('adviser', { variant: this.setup.variant });
  }

  async #think(signal: AbortSignal): Promise<void> {
    const { game, setup } = this;
    // Both are started, so that the one that is not on turn loads in the other's time.
    const [engine] = [game.turn(), opposite(game.turn())].map((color) => {
      const level = setup.players[color];
      return level && this.engines.get(color, { variant: setup.variant, level, seed: Math.random() });
    });
    if (!engine) return;
    const begun = this.now();
    const { move } = await (await engine).bestMove(game, { ...this.#limits(), signal });
    await pause(this.paceDelay(setup.pace, begun, game.clock()), signal);
    if (move) this.act({ move: { uci: move } });
  }

  #limits(): Limits {
    const clock = this.game.clock();
    if (!clock) return { movetime: this.setup.pace };
    const increment = Math.round(1000 * Number(this.game.toPgn().tags.TimeControl.split('+')[1]));
    return { wtime: Math.floor(clock.white), btime: Math.floor(clock.black), winc: increment, binc: increment };
  }
}
