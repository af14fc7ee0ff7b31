// How long a seat thinks. A lead on the clock is worth more than depth, since it is the right to sit.

import type { BoardCode } from '../../notation/two-boards.ts';
import type { Limits } from '../types.ts';
import { clockLead, colorAt, type Table } from './table.ts';

const CLOCK_SHARE = 1 / 100;
const INCREMENT_SHARE = 0.6;
const BEHIND_SHARE = 0.5;
const HURRY_SHARE = 0.2;
/** A move that has had its time still gets this share of it after a change, and half as much after each further one. */
const RETHINK_SHARE = 0.25;

interface Turn {
  /** Tells this turn from the seat's others. Hands are left out, since pieces arrive in the middle of a turn. */
  placement: string;
  spent: number;
  rethinks: number;
}

/** What a seat would spend on a whole move: Infinity if time is no limit. */
export function moveBudget(table: Table, board: BoardCode, { movetime = Infinity }: Limits, hurry: boolean): number {
  if (!table.clocks) return movetime * (hurry ? HURRY_SHARE : 1);
  const remaining = Math.max(0, table.clocks[board][colorAt(table, board)]);
  const usual = Math.min(remaining * CLOCK_SHARE + table.increment * INCREMENT_SHARE, remaining / 4);
  const isBehind = !table.blind && (clockLead(table, board) as number) < usual;
  return Math.min(movetime, usual * (hurry ? HURRY_SHARE : isBehind ? BEHIND_SHARE : 1));
}

/** Remembers the time that each seat has put into its turn, so that moves on the other board do not restart it. */
export class Pace {
  private readonly turns: (Turn | undefined)[] = [];

  private turnAt(table: Table, board: BoardCode): Turn {
    const placement = table.boards[board].position.toSetup().board.join();
    const known = this.turns[board];
    const turn = known?.placement === placement ? known : { placement, spent: 0, rethinks: 0 };
    this.turns[board] = turn;
    return turn;
  }

  timeLeft(table: Table, board: BoardCode, budget: number): number {
    const { spent, rethinks } = this.turnAt(table, board);
    return Math.max(budget - spent, (budget * RETHINK_SHARE) / 2 ** Math.min(30, Math.max(0, rethinks - 1)));
  }

  /** For a turn that goes on: the thought was interrupted, or ended in sitting. */
  charge(table: Table, board: BoardCode, time: number, wasInterrupted: boolean): void {
    const turn = this.turnAt(table, board);
    turn.spent += time;
    turn.rethinks = wasInterrupted ? turn.rethinks + 1 : 0;
  }

  endTurn(board: BoardCode): void {
    this.turns[board] = undefined;
  }
}
