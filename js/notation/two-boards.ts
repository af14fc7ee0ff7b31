// The two boards of a bughouse match: their FEN and BFEN, their moves in UCI form, and the passing of pieces.
import { type ColorCode, NO_PIECE, opposite } from '../core/board.ts';
import { PositionError, quote } from '../core/errors.ts';
import type { MoveCode, MoveFacts } from '../core/move.ts';
import type { RuleFlags } from '../core/variant.ts';
import { Position } from '../wasm/position.ts';
import type { Rules } from '../wasm/rules.ts';
import { MoveError } from './errors.ts';
import { MAX_FEN_LENGTH, makeFen, parseFen, START_FEN } from './fen.ts';
import { parseMove } from './san.ts';
import { makeUciMove } from './uci-move.ts';

export const BOARDS = ['a', 'b'] as const;
export type Board = (typeof BOARDS)[number];
/** 0 is board A. */
export type BoardCode = 0 | 1;
export const BOARD_CODES: readonly BoardCode[] = [0, 1];
export type Boards = readonly [Position, Position];
/** Milliseconds left, by board and then by colour. */
export type BoardTimes = readonly (readonly number[])[];

export const TWO_BOARD_START_FEN = `${START_FEN} | ${START_FEN}`;

export const otherBoard = (board: BoardCode): BoardCode => (board === 0 ? 1 : 0);
export const boardLetter = (board: BoardCode): string => 'AB'[board];

/** A team is known by its colour on board A. This also turns a team into its colour on `board`. */
export const teamOf = (board: BoardCode, color: ColorCode): ColorCode => (board === 0 ? color : opposite(color));

export const isTwoBoardFen = (fen: string): boolean => fen.includes('|');

/** Reads each half of `text`, and says which board a fault is on. */
export function readHalves<Half>(text: string, read: (half: string) => Half): [Half, Half] {
  const halves = typeof text === 'string' && text.length <= 2 * MAX_FEN_LENGTH ? text.split('|') : [];
  if (halves.length !== 2) {
    throw new PositionError(
      'invalid-fen',
      `Invalid FEN: ${quote(String(text))} is not two boards with "|" between them`,
    );
  }
  return BOARD_CODES.map((board) => {
    try {
      return read(halves[board]);
    } catch (error) {
      if (!(error instanceof PositionError)) throw error;
      throw new PositionError(error.code, `Board ${boardLetter(board)}: ${error.message}`);
    }
  }) as [Half, Half];
}

/** Reads `FEN_A | FEN_B`. */
export function setUpBoards(rules: Rules, flags: RuleFlags, fen: string = TWO_BOARD_START_FEN): Boards {
  return readHalves(fen, (half) => Position.fromSetup(rules, flags, parseFen(half)));
}

export function makeTwoBoardFen(boards: Boards): string {
  return boards.map((position) => makeFen(position.toSetup())).join(' | ');
}

/** BFEN has White's and Black's seconds where FEN has its counters, and may leave out the en passant field. */
export function parseBfen(bfen: string): { fen: string; times: BoardTimes } {
  const halves = readHalves(bfen, (half) => {
    const fields = half.trim().split(/\s+/);
    const seconds = fields.splice(-2);
    if (fields.length < 3 || fields.length > 4 || !seconds.every((text) => /^\d{1,7}(\.\d+)?$/.test(text))) {
      throw new PositionError(
        'invalid-fen',
        `Invalid BFEN: ${quote(half.trim())} is not a position and two clocks in seconds`,
      );
    }
    return {
      fen: [...fields, '-'].slice(0, 4).join(' '),
      times: seconds.map((text) => Math.round(Number(text) * 1000)),
    };
  });
  return { fen: halves.map(({ fen }) => fen).join(' | '), times: halves.map(({ times }) => times) };
}

/** With the hands as a ninth rank, and whole seconds rounded up. */
export function makeBfen(fen: string, times: BoardTimes): string {
  const halves = fen.split(' | ').map((half, board) => {
    const fields = half.replace(/\[(\w*)\]/, '/$1').split(' ', 4);
    return [...fields, ...times[board].map((milliseconds) => Math.ceil(milliseconds / 1000))].join(' ');
  });
  return halves.join(' | ');
}

/** Plays a legal move, and hands what it captures to the other board. */
export function playOnBoard(boards: Boards, board: BoardCode, move: MoveCode): MoveFacts {
  const facts = boards[board].playDescribed(move);
  const { booty } = boards[board];
  if (booty !== NO_PIECE) boards[otherBoard(board)].addToHand(booty);
  return facts;
}

/** `1e2e4` is a move on board A, and `2N@f3` one on board B. */
export function makeBoardMove(board: BoardCode, move: MoveCode): string {
  return `${board + 1}${makeUciMove(move, false)}`;
}

/** Throws a MoveError that says why, unless `text` is a board's digit and a legal move there. */
export function parseBoardMove(boards: Boards, text: string): { board: BoardCode; move: MoveCode } {
  if (!/^[12]/.test(text))
    throw new MoveError('invalid-move', text, 'it must start with its board, 1 or 2, as in 1e2e4');
  const board = text[0] === '1' ? 0 : 1;
  try {
    return { board, move: parseMove(boards[board], text.slice(1)) };
  } catch (error) {
    throw error instanceof MoveError ? new MoveError(error.code, text, error.reason, error.fault) : error;
  }
}
