import { colorOf, NO_PIECE } from '../core/board.ts';
import { capturedRole, type MoveCode, type MoveFacts, movedPiece } from '../core/move.ts';
import {
  BOARD_CODES,
  type BoardCode,
  type Boards,
  type BoardTimes,
  otherBoard,
  teamOf,
} from '../notation/two-boards.ts';
import { drawBy, lossFor, type Outcome } from './outcome.ts';
import { Timeline } from './timeline.ts';

export interface MatchStep {
  board: BoardCode;
  facts: MoveFacts;
  /** All four clocks just after the move. */
  times: BoardTimes | undefined;
}

export interface MatchEnding {
  outcome: Outcome;
  /** Absent where both boards share in it. */
  board?: BoardCode;
}

/** The moves of both boards in the order that they were made, and who has passed or must move since. */
export class MatchTimeline {
  readonly steps: MatchStep[] = [];
  readonly passed = [false, false];
  readonly demanded = [false, false];
  private readonly timelines: Timeline[];

  constructor(start: Boards) {
    this.timelines = start.map((position) => new Timeline(position));
  }

  get boards(): Boards {
    return [this.timelines[0].position, this.timelines[1].position];
  }

  /** `move` must be legal. */
  play(board: BoardCode, move: MoveCode, times?: BoardTimes): MatchStep {
    const step = { board, facts: this.timelines[board].play(move), times };
    const { booty } = this.boards[board];
    if (booty !== NO_PIECE) this.timelines[otherBoard(board)].receive(booty);
    this.steps.push(step);
    this.passed.fill(false);
    this.demanded[board] = false;
    return step;
  }

  undo(): MatchStep | undefined {
    const step = this.steps.pop();
    if (!step) return undefined;
    this.timelines[step.board].undo();
    if (capturedRole(step.facts)) this.timelines[otherBoard(step.board)].undo();
    this.passed.fill(false);
    this.demanded.fill(false);
    return step;
  }

  /** Whether the player on turn has no move, yet is not mated. */
  isWaiting(board: BoardCode): boolean {
    return this.boards[board].countMoves() === 0 && !this.boards[board].isCheckmate();
  }

  /** The other board, if the opponent there of the player who has just moved is on turn and has a move. */
  demandable(): BoardCode | undefined {
    const last = this.steps.at(-1);
    if (!last) return undefined;
    const other = this.boards[otherBoard(last.board)];
    return other.turn === colorOf(movedPiece(last.facts)) && other.countMoves() > 0
      ? otherBoard(last.board)
      : undefined;
  }

  /** How the moves and passes alone have ended the match. */
  ending(isTimed: boolean): MatchEnding | undefined {
    const { boards } = this;
    const mated = BOARD_CODES.find((board) => boards[board].isCheckmate());
    if (mated !== undefined) return { outcome: lossFor(teamOf(mated, boards[mated].turn), 'checkmate'), board: mated };
    const repeated = BOARD_CODES.find((board) => this.timelines[board].repetitions >= 3);
    if (repeated !== undefined) return { outcome: drawBy('threefold-repetition'), board: repeated };
    if (isTimed || !BOARD_CODES.every((board) => this.passed[board] || this.isWaiting(board))) return undefined;
    return this.demandable() === undefined ? { outcome: drawBy('everyone-passing') } : undefined;
  }
}
