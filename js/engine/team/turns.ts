import type { BoardCode } from '../../notation/two-boards.ts';
import type { SearchLine } from '../../wasm/search-types.ts';
import { exactKey } from './appraisal.ts';
import type { Outlook } from './sitting.ts';
import type { Table } from './table.ts';

/** A move that has had its time still gets this share of it after a change, and half as much after each further one. */
const RETHINK_SHARE = 0.25;

interface Turn {
  /** Tells this turn from the seat's others. Hands are left out, since pieces arrive in the middle of a turn. */
  placement: string;
  spent: number;
  rethinks: number;
  /** The line that the seat chose to sit on, and the position, with its hands, in which it was the best. */
  declined?: { line: SearchLine; key: bigint };
}

/** Remembers what each seat has put into its turn, so that moves on the other board do not restart it. */
export class Turns {
  private readonly turns: (Turn | undefined)[] = [];

  private turnAt(table: Table, board: BoardCode): Turn {
    const { position } = table.boards[board];
    const placement = `${position.turn} ${position.toSetup().board}`;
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

  sit({ table, board, best }: Outlook): void {
    this.turnAt(table, board).declined = { line: best, key: exactKey(table.boards[board].position) };
  }

  /** The best line of a seat that is sitting on the clock. Pieces may have arrived since it was found. */
  declined(table: Table, board: BoardCode): SearchLine | undefined {
    return table.clocks && this.turnAt(table, board).declined?.line;
  }

  /** The same, if no piece has arrived. */
  stillDeclined(table: Table, board: BoardCode): SearchLine | undefined {
    const isCurrent = this.turnAt(table, board).declined?.key === exactKey(table.boards[board].position);
    return isCurrent ? this.declined(table, board) : undefined;
  }

  end(board: BoardCode): void {
    this.turns[board] = undefined;
  }
}
