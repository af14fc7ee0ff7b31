import type { Board, BughouseGame, BughouseMove, Color } from '../../index.ts';
import { COLORS, opposite, type Snapshot } from '../board/scene.ts';
import type { Player } from '../table.ts';

export interface Seat {
  board: Board;
  color: Color;
}

export type Players = Record<Board, Record<Color, Player>>;

export const BOARDS = ['a', 'b'] as const;

export const otherBoard = (board: Board): Board => (board === 'a' ? 'b' : 'a');

/** A team goes by its colour on board A. */
export const teamOf = ({ board, color }: Seat): Color => (board === 'a' ? color : opposite(color));

export const seatOf = (team: Color, board: Board): Seat => ({ board, color: teamOf({ board, color: team }) });

export const partnerOf = (seat: Seat): Seat => seatOf(teamOf(seat), otherBoard(seat.board));

export const SEATS: readonly Seat[] = COLORS.flatMap((team) => BOARDS.map((board) => seatOf(team, board)));

export function boardSnapshot(game: BughouseGame, board: Board, history: BughouseMove[]): Snapshot {
  return {
    fen: game.fen(board),
    turn: game.turn(board),
    inCheck: game.inCheck(board),
    pieces: game.pieces(board),
    hands: game.hands(board),
    legalMoves: game.legalMoves(board),
    lastMove: history.findLast((move) => move.board === board),
  };
}
