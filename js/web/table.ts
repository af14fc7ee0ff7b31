import type { ClockState, Outcome } from '../index.ts';
import { Engines } from './engines.ts';
import type { Host } from './host.ts';

const MOVES_TO_AFFORD = 80;

/** A level of the engine, or `null` for a person. */
export type Player = number | null;

/** All that is stored of a game. Times are milliseconds of play, which stands still while the game is not shown. */
export interface Transcript<Setup, Action> {
  setup: Setup;
  log: [time: number, action: Action][];
  elapsed: number;
}

/** A live game. It is rebuilt after a reload by doing its actions again, each at the time it was first done. */
export abstract class Table<Setup, Action> {
  readonly host: Host;
  readonly setup: Setup;
  /** Called after each action, and when a flag falls. */
  onChange = (): void => {};
  protected readonly engines = new Engines();
  readonly #log: Transcript<Setup, Action>['log'] = [];
  #origin = 0;
  #frozenAt: number | undefined = 0;
  #flagTimer: ReturnType<typeof setTimeout> | undefined;

  protected constructor(host: Host, setup: Setup) {
    this.host = host;
    this.setup = setup;
  }

  /** For the file that holds `toText()`. */
  abstract readonly fileName: string;
  abstract outcome(): Outcome | null;
  abstract toText(): string;
  abstract shortcuts(): Record<string, () => void>;
  protected abstract clocks(): ClockState[];
  /** Does the action or throws, and returns what to tell a screen reader. */
  protected abstract apply(action: Action): string;
  /** Ends the engines' searches, and starts those that the position calls for. */
  protected abstract promptEngines(): void;
  protected abstract stopEngines(): void;

  protected readonly now = (): number => this.#frozenAt ?? Math.round(performance.now() - this.#origin);

  get isStarted(): boolean {
    return this.#frozenAt === undefined;
  }

  /** Lets time run, and the engines play. */
  start(): void {
    this.#origin = performance.now() - this.now();
    this.#frozenAt = undefined;
    this.#carryOn();
  }

  /** A first move also starts the game. */
  act(action: Action): void {
    const time = this.now();
    this.host.announce(this.#applyAt(time, action));
    if (this.isStarted) this.#carryOn();
    else this.start();
  }

  /** Goes on from where a transcript of the same setup ends. */
  resume({ log, elapsed }: Transcript<Setup, Action>): void {
    for (const [time, action] of log) this.#applyAt(time, action);
    this.#frozenAt = elapsed;
    this.start();
  }

  transcript(): Transcript<Setup, Action> {
    return { setup: this.setup, log: this.#log, elapsed: this.now() };
  }

  /** Whether the transcript changes with time alone. */
  get isTicking(): boolean {
    return this.isStarted && this.clocks().some(({ running }) => running);
  }

  /** A game that has not started shows no clock running. */
  shownClock(clock: ClockState | null): ClockState | null {
    return clock && !this.isStarted ? { ...clock, running: null } : clock;
  }

  close(): void {
    clearTimeout(this.#flagTimer);
    this.stopEngines();
    this.engines.close();
  }

  /** How much longer an engine should seem to think. It hurries when short of time, or where timers are held back. */
  protected paceDelay(pace: number, turnBegan: number, clock: ClockState | null): number {
    if (clock && document.hidden) return 0;
    const affordable = clock?.running ? clock[clock.running] / MOVES_TO_AFFORD : Infinity;
    return Math.min(pace, affordable) - (this.now() - turnBegan);
  }

  #applyAt(time: number, action: Action): string {
    const before = this.#frozenAt;
    this.#frozenAt = time;
    try {
      const announcement = this.apply(action);
      this.#log.push([time, action]);
      return announcement;
    } finally {
      this.#frozenAt = before;
    }
  }

  #carryOn(): void {
    this.#watchFlags();
    if (this.outcome()) this.stopEngines();
    else this.promptEngines();
    this.onChange();
    this.host.requestUpdate();
  }

  /** The game reads the time for itself, so a timer that a hidden tab delays only delays the news. */
  #watchFlags(): void {
    clearTimeout(this.#flagTimer);
    const left = this.clocks().flatMap((clock) => (clock.running ? [clock[clock.running]] : []));
    if (left.length === 0) return;
    this.#flagTimer = setTimeout(() => (this.outcome() ? this.#carryOn() : this.#watchFlags()), Math.min(...left));
  }
}
