import type { Board, Color, Engine, Talk } from '../../index.ts';
import { COLORS } from '../board/scene.ts';
import type { Engines } from '../engines.ts';
import { Latest, pause } from '../tasks.ts';
import type { Match } from './match.ts';
import { BOARDS, type Seat, seatOf, teamOf } from './seats.ts';

const LONGEST_UNTIMED_SEARCH_MS = 1000;

/** One engine, and the one or two seats of a team that it plays. */
export class Crew {
  readonly #match: Match;
  readonly #engines: Engines;
  readonly #team: Color;
  readonly #boards: readonly Board[];
  readonly #thinking = new Latest();

  /** Partners of one level share an engine, which then plans for both boards. */
  static allOf(match: Match, engines: Engines): Crew[] {
    return COLORS.flatMap((team) => {
      const levelAt = (board: Board): number | null => match.playerAt(seatOf(team, board));
      const groups = levelAt('a') === levelAt('b') ? [BOARDS] : BOARDS.map((board) => [board]);
      return groups.filter(([board]) => levelAt(board)).map((boards) => new Crew(match, engines, team, boards));
    });
  }

  private constructor(match: Match, engines: Engines, team: Color, boards: readonly Board[]) {
    this.#match = match;
    this.#engines = engines;
    this.#team = team;
    this.#boards = boards;
  }

  plays(seat: Seat): boolean {
    return teamOf(seat) === this.#team && this.#boards.includes(seat.board);
  }

  async hear(talk: Talk): Promise<void> {
    await (await this.#engine()).tell(talk);
  }

  /** Drops what it was thinking, and looks at the match anew. */
  readonly prompt = (): void => {
    void this.#match.host.attempt(() => this.#thinking.run((signal) => this.#think(signal)), this.prompt);
  };

  stop(): void {
    this.#thinking.cancel();
  }

  #engine(): Promise<Engine> {
    const seats = this.#boards.length > 1 ? 'both' : this.#boards[0];
    const level = this.#match.playerAt(seatOf(this.#team, this.#boards[0])) as number;
    const options = { variant: 'bughouse', team: this.#team, seats, level, seed: Math.random() } as const;
    return this.#engines.get(`${this.#team} ${seats}`, options);
  }

  async #think(signal: AbortSignal): Promise<void> {
    const match = this.#match;
    const onTurn = this.#boards.filter((board) => this.plays({ board, color: match.game.turn(board) }));
    const engine = await this.#engine();
    const movetime = match.setup.clock ? undefined : Math.min(match.setup.pace, LONGEST_UNTIMED_SEARCH_MS);
    const reply = await engine.teamMove(match.game, { movetime, signal });
    signal.throwIfAborted();
    if (match.outcome()) return;
    for (const talk of reply.says) match.act({ talk, from: seatOf(this.#team, this.#boards[0]) });
    // On the clock, a seat with no move and no time to wake has just not been thought about yet.
    const sits = reply.wake !== null || !match.setup.clock;
    for (const board of onTurn) if (sits && !reply[board] && match.canSit(board)) match.act({ sit: board });

    // One move at a time: it changes the other board, so the engine is asked again.
    const [board] = onTurn.filter((each) => reply[each]).sort((one, other) => match.delay(one) - match.delay(other));
    if (board) {
      await pause(match.delay(board), signal);
      match.act({ board, move: { uci: reply[board]?.move as string } });
    } else if (reply.wake !== null) {
      await pause(reply.wake, signal);
      this.prompt();
    }
  }
}
