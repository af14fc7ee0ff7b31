import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Board, Color } from '../../index.ts';
import { COLORS, type Nameplate } from '../board/scene.ts';
import { surface } from '../board/surface.ts';
import { clockFace } from '../parts/clock-face.ts';
import { verdict } from '../parts/verdict.ts';
import type { Match } from './match.ts';
import { matchList } from './match-list.ts';
import { boardSnapshot, otherBoard, seatOf } from './seats.ts';

function noteOn({ game, host, sitting }: Match, board: Board): string | undefined {
  if (game.isWaiting(board)) return host.words.waiting;
  if (game.mustMove(board)) return host.words.mustMove;
  return sitting[board] === undefined ? undefined : host.words.sitting;
}

function matchBoard(match: Match, board: Board): TemplateResult {
  const { host, game } = match;
  const isOver = game.outcome() !== null;
  const nameplate = (color: Color): Nameplate => ({
    name: match.nameAt({ board, color }),
    note: !isOver && game.turn(board) === color ? noteOn(match, board) : undefined,
    clock: clockFace(() => match.shownClock(game.clock(board)), color),
  });
  const isMovable = (color: Color): boolean =>
    !isOver && match.playerAt({ board, color }) === null && (match.isStarted || color === game.turn(board));
  return surface(host, {
    label: `${host.words.board} ${board.toUpperCase()}`,
    snapshot: boardSnapshot(game, board, match.moves),
    orientation: seatOf(match.orientation, board).color,
    movable: COLORS.filter(isMovable),
    nameplates: { white: nameplate('white'), black: nameplate('black') },
    play: (move) => match.act({ board, move }),
  });
}

/** The board at which a person sits comes first. */
export function matchBoards(match: Match): TemplateResult {
  const first = match.people[0]?.board ?? 'a';
  return html`${matchBoard(match, first)}${matchBoard(match, otherBoard(first))}`;
}

/** `teams` numbers the team of White on board A, and the other. */
export function matchRecord(match: Match, teams = [1, 2]): TemplateResult {
  const { host, game, moves } = match;
  const list = (): TemplateResult => matchList({ host, moves, startFen: game.startFen, current: moves.at(-1) });
  const board = game.decidingBoard()?.toUpperCase();
  const winners = teams.map((team) => host.words.teamWins(team) + (board ? ` (${host.words.board} ${board})` : ''));
  return html`${guard([match, moves.length, host.notation, host.language], list)}
  ${verdict(host.words, match.outcome(), winners)}`;
}
