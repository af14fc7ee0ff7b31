import { BLACK, type ColorCode, WHITE } from '../../core/board.ts';
import {
  BOARD_CODES,
  BOARDS,
  type Board,
  type BoardCode,
  type BoardTimes,
  otherBoard,
  teamOf,
} from '../../notation/two-boards.ts';
import { FOUR_CLOCKS } from '../limits.ts';
import type { Roots } from '../root.ts';
import type { Limits, Settings } from '../types.ts';
import { refuseOption } from '../values.ts';

const ONE_BOARD_LIMITS = ['wtime', 'btime', 'searchmoves', 'ponder'] as const;

/** Both boards, as one team sees them. */
export interface Table {
  boards: Roots;
  /** The team's colour on board A. */
  team: ColorCode;
  /** The boards at which the engine plays. */
  seats: readonly BoardCode[];
  /** Milliseconds left, by board and colour. Absent in an untimed game. */
  clocks?: BoardTimes;
  increment: number;
  /** A board on which passing is not allowed. */
  mustMove?: BoardCode;
  /** Each seat must play as if it could not see the other board. */
  blind: boolean;
}

export const colorAt = ({ team }: Table, board: BoardCode): ColorCode => teamOf(board, team);

export const isOurTurn = (table: Table, board: BoardCode): boolean =>
  table.boards[board].position.turn === colorAt(table, board);

export const canMove = (table: Table, board: BoardCode): boolean =>
  isOurTurn(table, board) && table.boards[board].position.countMoves() > 0;

/** The seat's own time. */
export const clockAt = (table: Table, board: BoardCode): number =>
  Math.max(0, table.clocks?.[board][colorAt(table, board)] ?? Infinity);

/**
 * How much longer than the partner's opponent this seat could sit. If it sits, that opponent can sit too, and the
 * first flag decides. Undefined without clocks.
 */
export function clockLead(table: Table, board: BoardCode): number | undefined {
  const color = colorAt(table, board);
  return table.clocks && table.clocks[board][color] - table.clocks[otherBoard(board)][color];
}

function clocksIn(limits: Limits): BoardTimes | undefined {
  const times = FOUR_CLOCKS.map((name) => limits[name]);
  if (times.every((time) => time === undefined)) return undefined;
  if (times.includes(undefined)) refuseOption('Two boards need all four of awtime, abtime, bwtime and bbtime, or none');
  return [times.slice(0, 2), times.slice(2)] as BoardTimes;
}

export function layTable(boards: Roots, { team, seats, blind, moveOverhead }: Settings, limits: Limits): Table {
  const oneBoardLimit = ONE_BOARD_LIMITS.find((name) => limits[name] !== undefined);
  if (oneBoardLimit) refuseOption(`${oneBoardLimit} is a limit for one board, and this position has two`);
  const codeOf = (board: Board): BoardCode => BOARDS.indexOf(board) as BoardCode;
  return {
    boards,
    team: team === 'white' ? WHITE : BLACK,
    seats: seats === 'both' ? BOARD_CODES : [codeOf(seats)],
    clocks: clocksIn(limits)?.map((pair) => pair.map((time) => time - moveOverhead)),
    increment: limits.inc ?? 0,
    mustMove: limits.mustmove && codeOf(limits.mustmove),
    blind,
  };
}
