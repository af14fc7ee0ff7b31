import { BLACK, type ColorCode, WHITE } from '../core/board.ts';
import {
  BOARD_CODES,
  BOARDS,
  type Board,
  type BoardCode,
  type BoardTimes,
  boardLetter,
  makeBfen,
} from '../notation/two-boards.ts';
import { Clock, type TimeControls } from './clock.ts';

/** The same controls on both boards, or each board's own. A board without any has no limit. */
export type MatchTimeControls = TimeControls | Partial<Record<Board, TimeControls>>;

export interface Seat {
  board: BoardCode;
  color: ColorCode;
}

const NO_LIMIT = { white: undefined };

function controlsAt(controls: MatchTimeControls, board: Board): TimeControls | undefined {
  const isForEach = typeof controls === 'object' && ('a' in controls || 'b' in controls);
  return isForEach ? controls[board] : (controls as TimeControls);
}

/** The four clocks of a bughouse match. */
export class MatchClock {
  readonly boards: Clock[];
  readonly startTimes: BoardTimes;
  private readonly isFromBfen: boolean;

  /** `times`, from a BFEN, replace the base times. */
  constructor(controls: MatchTimeControls = NO_LIMIT, times?: BoardTimes) {
    this.boards = BOARDS.map((board) => new Clock(controlsAt(controls, board) ?? NO_LIMIT));
    this.isFromBfen = times !== undefined;
    if (times) this.set(times);
    this.startTimes = this.times(0);
  }

  times(now: number): BoardTimes {
    return this.boards.map((clock) => [clock.remaining(WHITE, now), clock.remaining(BLACK, now)]);
  }

  /** Stops the clocks, and sets them. */
  set(times: BoardTimes): void {
    for (const board of BOARD_CODES) this.boards[board].set(times[board]);
  }

  /** The controls as BPGN tags, each with its board's letter where the boards differ. */
  tags(startFen: string): Record<string, string> {
    if (this.isFromBfen) return { SetUp: makeBfen(startFen, this.startTimes) };
    const tags = this.boards.map((clock) => clock.tags());
    if (JSON.stringify(tags[0]) === JSON.stringify(tags[1])) return tags[0];
    const lettered = BOARD_CODES.flatMap((board) =>
      Object.entries(tags[board]).map(([name, value]) => [name + boardLetter(board), value]),
    );
    return Object.fromEntries(lettered);
  }

  /** When the first flag fell, and every seat whose flag fell at that instant. */
  firstFlag(now: number): { time: number; seats: Seat[] } | undefined {
    const time = Math.min(...this.boards.map((clock) => clock.deadline));
    if (time > now) return undefined;
    const boards = BOARD_CODES.filter((board) => this.boards[board].deadline === time);
    return { time, seats: boards.map((board) => ({ board, color: this.boards[board].flagged(now) as ColorCode })) };
  }
}
