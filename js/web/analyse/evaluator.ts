import { type Analysis, type Board, Game, type Line, type TeamMove } from '../../index.ts';
import { BOARDS } from '../bughouse/seats.ts';
import { Engines } from '../engines.ts';
import type { Host } from '../host.ts';
import { Latest } from '../tasks.ts';
import type { Position } from './position.ts';

/** A page left open must not keep a core busy for ever. */
const LONGEST_SEARCH_MS = 60_000;
const REDRAW_MS = 120;

export interface Verdict extends Pick<Analysis, 'score' | 'winChance' | 'depth' | 'nps'> {
  /** The best few on one board, or the best on each of two. */
  lines: (Line & { board: Board })[];
}

function verdictOf(report: Analysis | TeamMove): Verdict {
  const { lines } = report;
  if (Array.isArray(lines)) return { ...report, lines: lines.map((line) => ({ ...line, board: 'a' })) };
  return { ...report, lines: BOARDS.map((board) => ({ ...lines[board], board })) };
}

/** Keeps the engine on the position that is shown. */
export class Evaluator {
  /** Of the present position only. */
  verdict: Verdict | undefined;
  /** Kept from the last position until there is a verdict, so that the gauge does not jump. */
  winChance = 0.5;
  readonly #host: Host;
  readonly #engines = new Engines();
  readonly #search = new Latest();
  #followed: { position: Position; multiPv: number } | undefined;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** With no lines wanted, the engine rests. Asked for the same again, it keeps the depth that it has reached. */
  follow(position: Position, multiPv: number): void {
    if (position === this.#followed?.position && multiPv === this.#followed.multiPv) return;
    this.#followed = { position, multiPv };
    this.#restart();
  }

  close(): void {
    this.#followed = undefined;
    this.#search.cancel();
    this.#engines.close();
  }

  readonly #restart = (): void => {
    if (!this.#followed) return;
    const { position, multiPv } = this.#followed;
    this.verdict = undefined;
    this.#search.cancel();
    if (position.outcome) this.winChance = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 }[position.outcome.result];
    if (position.outcome || multiPv === 0) return;
    const analyse = (): Promise<void> => this.#search.run((signal) => this.#analyse(position, multiPv, signal));
    void this.#host.attempt(analyse, this.#restart);
  };

  async #analyse({ game }: Position, multiPv: number, signal: AbortSignal): Promise<void> {
    const engine = await this.#engines.get('analyst', { variant: game.variant });
    signal.throwIfAborted();
    const rest = setTimeout(() => this.#search.cancel(), LONGEST_SEARCH_MS);
    signal.addEventListener('abort', () => clearTimeout(rest));
    const reports =
      game instanceof Game ? engine.analyse(game, { multiPv, signal }) : engine.analyseTeam(game, { signal });
    for await (const report of reports) {
      this.verdict = verdictOf(report);
      this.winChance = report.winChance;
      this.#redraw ??= setTimeout(() => {
        this.#redraw = undefined;
        this.#host.requestUpdate();
      }, REDRAW_MS);
    }
  }
}
