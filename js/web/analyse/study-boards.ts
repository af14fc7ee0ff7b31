import { html, type TemplateResult } from 'lit';
import type { Board, Color, MoveInput } from '../../index.ts';
import type { Nameplate } from '../board/scene.ts';
import { surface } from '../board/surface.ts';
import { BOARDS, seatOf } from '../bughouse/seats.ts';
import type { Host } from '../host.ts';
import { clockFace } from '../parts/clock-face.ts';
import { gauge } from './engine-view.ts';
import type { Evaluator } from './evaluator.ts';
import type { Position } from './position.ts';
import type { Study } from './study.ts';

export interface StudyBoards {
  host: Host;
  study: Study;
  position: Position;
  /** Undefined while the engine is off. */
  evaluator: Evaluator | undefined;
  orientation: Color;
  play(board: Board, move: MoveInput): Promise<void>;
}

/** The player's name from the tags, and the time left after their last move if the file has it. */
function nameplateOf({ host, study, position }: StudyBoards, board: Board, color: Color): Nameplate {
  const { tags, variant } = study.tree;
  const tag = (color === 'white' ? 'White' : 'Black') + (variant === 'bughouse' ? board.toUpperCase() : '');
  const [name, rating] = [tags[tag], tags[`${tag}Elo`]].map((value) => (value === '?' ? '' : value));
  const moves = study.path().filter((move) => (move.board ?? 'a') === board);
  const time = moves.at(position.snapshots[BOARDS.indexOf(board)].turn === color ? -2 : -1)?.clock;
  return {
    name: (name || host.words.colors[color]) + (rating ? ` (${rating})` : ''),
    clock: clockFace(() => (time === undefined ? null : { white: time, black: time, running: null }), color),
  };
}

export function studyBoards(view: StudyBoards): TemplateResult {
  const { host, position, evaluator, orientation, play } = view;
  const boards = position.snapshots.map((snapshot, index) => {
    const board = BOARDS[index];
    const lines = evaluator?.verdict?.lines.filter((line) => line.board === board && line.moves.length > 0) ?? [];
    return surface(host, {
      label: host.words.board + (position.snapshots.length > 1 ? ` ${board.toUpperCase()}` : ''),
      snapshot,
      orientation: seatOf(orientation, board).color,
      movable: position.outcome ? [] : [snapshot.turn],
      nameplates: { white: nameplateOf(view, board, 'white'), black: nameplateOf(view, board, 'black') },
      arrows: lines.map(({ moves }, rank) => ({ uci: moves[0], rank })),
      gauge: evaluator && index === 0 ? gauge(evaluator.winChance, orientation) : undefined,
      play: (move) => play(board, move),
    });
  });
  return html`${boards}`;
}
