import { html, type TemplateResult } from 'lit';
import type { Board, PgnMove } from '../../index.ts';
import { comments, type MoveList, moveButton, plyOf } from '../parts/move-list.ts';

/** The moves of both boards in the order made, labelled as in BPGN: `1A.` for White and `1a.` for Black. */
export function matchList(list: MoveList): TemplateResult {
  const line = (moves: readonly PgnMove[], firstPlies: Record<Board, number>): TemplateResult[] => {
    const plies = { ...firstPlies };
    return moves.map((move) => {
      const variations = move.variations?.map((each) => html`<div class="variation">${line(each, plies)}</div>`);
      const { board } = move as PgnMove & { board: Board };
      const ply = plies[board]++;
      const label = `${ply >> 1}${ply % 2 ? board : board.toUpperCase()}.`;
      return html`${moveButton(list, move, label)} ${comments(move.comments)}${variations}`;
    });
  };
  const [a, b] = list.startFen.split(' | ').map(plyOf);
  return html`<div class="moves flowing" role="group" tabindex="0" aria-label=${list.host.words.moves}>
    ${comments(list.comments)}${line(list.moves, { a, b })}
  </div>`;
}
