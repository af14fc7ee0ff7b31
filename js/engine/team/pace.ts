// How long a seat thinks. A lead on the clock is worth more than depth, since it is the right to sit.
import { type BoardCode, otherBoard } from '../../notation/two-boards.ts';
import type { SearchLine } from '../../wasm/search-types.ts';
import type { Limits } from '../types.ts';
import { clockAt, clockLead, type Table } from './table.ts';
import { isMated } from './thinker.ts';

const CLOCK_SHARE = 1 / 100;
const INCREMENT_SHARE = 0.6;
/** In milliseconds, for a seat whose clock is long or has no limit. */
const LONGEST_THOUGHT = 10_000;
/** A seat saves time until it leads by this share of its clock, and with no lead takes `SAVING_SHARE` of its usual time. */
const WANTED_LEAD = 0.15;
const SAVING_SHARE = 0.5;
const HURRY_SHARE = 0.2;
/** While one seat sits, the other's thought uses up the lead, which must last it this many moves. */
const MOVES_TO_MATE = 25;
const MOVES_TO_WIN_A_PIECE = 10;
const LEAST_SHARE_WHILE_SITTING = 0.1;

export interface Pressure {
  hurry: boolean;
  /** The best line of the other seat, if it is sitting. */
  declined: SearchLine | undefined;
}

function shareByLead(table: Table, board: BoardCode, remaining: number): number {
  if (table.blind || remaining === 0) return 1;
  const saved = Math.max(0, clockLead(table, board) as number) / (WANTED_LEAD * remaining);
  return SAVING_SHARE + (1 - SAVING_SHARE) * Math.min(1, saved);
}

/** What a seat would spend on a whole move: Infinity if time is no limit. */
export function moveBudget(
  table: Table,
  board: BoardCode,
  { movetime = Infinity }: Limits,
  { hurry, declined }: Pressure,
): number {
  if (!table.clocks) return movetime * (hurry ? HURRY_SHARE : 1);
  const remaining = clockAt(table, board);
  const usual = Math.min(remaining * CLOCK_SHARE + table.increment * INCREMENT_SHARE, remaining / 4, LONGEST_THOUGHT);
  const budget = Math.min(movetime, usual * (hurry ? HURRY_SHARE : shareByLead(table, board, remaining)));
  if (!declined) return budget;
  const moves = isMated(declined.score) ? MOVES_TO_MATE : MOVES_TO_WIN_A_PIECE;
  const affordable = (clockLead(table, otherBoard(board)) as number) / moves;
  return Math.min(budget, Math.max(affordable, budget * LEAST_SHARE_WHILE_SITTING));
}
