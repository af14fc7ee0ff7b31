import { BLACK, type ColorCode, opposite, WHITE } from '../core/board.ts';
import { OptionError, quote } from '../core/errors.ts';
import { type Color, colorName } from '../notation/letters.ts';

/** In milliseconds. */
export interface TimeControl {
  base: number;
  increment?: number;
}

/** One control for both sides, or one for each. A side without one has no limit. */
export type TimeControls = string | TimeControl | Partial<Record<Color, string | TimeControl>>;

/** Milliseconds left, and whose are running. */
export type ClockState = Record<Color, number> & { running: Color | null };

/** Milliseconds since any fixed moment. */
export type TimeSource = () => number;

const MINUTES_PLUS_SECONDS = /^\s*(\d+(?:[.,]\d+)?)\s*(?:[+|]\s*(\d+(?:[.,]\d+)?)\s*)?$/;

function fromText(text: string): TimeControl {
  const [, minutes, seconds = '0'] = MINUTES_PLUS_SECONDS.exec(text) ?? [];
  const scaled = (digits: string, unit: number): number => Math.round(Number(digits?.replace(',', '.')) * unit);
  return { base: scaled(minutes, 60_000), increment: scaled(seconds, 1000) };
}

/** Text is minutes, then seconds of increment: `3+2`. */
export function parseTimeControl(control: string | TimeControl): Required<TimeControl> {
  const { base, increment = 0 } = typeof control === 'string' ? fromText(control) : control;
  if (Number.isFinite(base) && base > 0 && Number.isFinite(increment) && increment >= 0) return { base, increment };
  const written = typeof control === 'object' ? `{ base: ${base}, increment: ${increment} }` : String(control);
  const given = typeof control === 'string' ? quote(control) : written;
  throw new OptionError(
    'invalid-option',
    `The time control is ${given}: expected minutes and seconds such as "3+2", or { base, increment } in milliseconds, with a base above zero`,
  );
}

function controlOf(controls: TimeControls, color: Color): Required<TimeControl> {
  const isForEach = typeof controls === 'object' && ('white' in controls || 'black' in controls);
  const control = isForEach ? controls[color] : (controls as string | TimeControl);
  return control == null ? { base: Infinity, increment: 0 } : parseTimeControl(control);
}

/** The pair of clocks at one board. It is told the time, so that one reading can serve a whole event. */
export class Clock {
  /** While this is set, `run` starts neither side. */
  paused = false;
  /** By ply, the mover's time after the move. */
  readonly timeAfter: (number | undefined)[] = [];
  private readonly controls: Required<TimeControl>[];
  /** Each side's time when its clock last stopped. */
  private banked: number[];
  private running: ColorCode | undefined;
  private since = 0;

  constructor(controls: TimeControls) {
    this.controls = [controlOf(controls, 'white'), controlOf(controls, 'black')];
    this.banked = this.controls.map(({ base }) => base);
  }

  remaining(color: ColorCode, now: number): number {
    if (color !== this.running) return this.banked[color];
    return now >= this.deadline ? 0 : this.banked[color] - Math.max(0, now - this.since);
  }

  /** When the running clock will reach zero. */
  get deadline(): number {
    return this.running === undefined ? Infinity : this.since + this.banked[this.running];
  }

  state(now: number): ClockState {
    const running = this.running === undefined ? null : colorName(this.running);
    return { white: this.remaining(WHITE, now), black: this.remaining(BLACK, now), running };
  }

  /** The side whose time has run out. */
  flagged(now: number): ColorCode | undefined {
    return now >= this.deadline ? this.running : undefined;
  }

  /** Runs the clock of `color`, or neither. */
  run(color: ColorCode | undefined, now: number): void {
    if (this.running !== undefined) this.banked[this.running] = this.remaining(this.running, now);
    this.running = this.paused ? undefined : color;
    this.since = now;
  }

  /** Stops the clocks and gives the increment. */
  press(mover: ColorCode, now: number): void {
    this.run(undefined, now);
    this.banked[mover] += this.controls[mover].increment;
  }

  /** `press`, remembered for `rewind`. */
  finishMove(ply: number, mover: ColorCode, now: number): void {
    this.press(mover, now);
    if (this.banked[mover] < Infinity) this.timeAfter[ply] = this.banked[mover];
  }

  /** Stops the clocks, and sets White's and Black's. */
  set(times: readonly number[]): void {
    this.running = undefined;
    this.banked = [...times];
  }

  /** Stops the clocks, and sets them as they were when `mover` began to think about the move at `ply`. */
  rewind(ply: number, mover: ColorCode): void {
    this.running = undefined;
    this.banked[mover] = this.timeAfter[ply - 2] ?? this.controls[mover].base;
    this.banked[opposite(mover)] = this.timeAfter[ply - 1] ?? this.controls[opposite(mover)].base;
  }

  /** The controls as PGN tags, which count in seconds. */
  tags(): Record<string, string> {
    const [white, black] = this.controls.map(({ base, increment }) =>
      base < Infinity ? `${base / 1000}+${increment / 1000}` : '-',
    );
    return white === black ? { TimeControl: white } : { WhiteTimeControl: white, BlackTimeControl: black };
  }
}
