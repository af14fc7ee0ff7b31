// The board as keyboards and screen readers meet it: 64 clear buttons over the drawing.
import { html, type TemplateResult } from 'lit';
import type { Role } from '../../index.ts';
import type { Words } from '../words/index.ts';
import type { Intent, Picker } from './picker.ts';
import { pieceIcon } from './pieces.ts';
import type { Scene } from './scene.ts';
import { EIGHT, type Point, pointOf, shadeAt, squareAt } from './squares.ts';

const PROMOTIONS: readonly Role[] = ['queen', 'knight', 'rook', 'bishop'];

/** Only the square under `cursor` is a tab stop. */
export function grid(scene: Scene, picker: Picker, words: Words, cursor: string): TemplateResult {
  const targets = picker.targets();
  const cell = (point: Point): TemplateResult => {
    const square = squareAt(point, scene.orientation) as string;
    const piece = picker.pieceOn(square);
    const label = [square, piece && words.piece(piece.color, piece.role), targets.has(square) && words.possibleMove];
    return html`<button role="gridcell" class="cell ${shadeAt(point)} ${picker.movableOn(square) ? 'movable' : ''}"
      data-cell=${square} data-rank=${point[0] === 0 ? square[1] : ''} data-file=${point[1] === 7 ? square[0] : ''}
      tabindex=${square === cursor ? 0 : -1} aria-label=${label.filter(Boolean).join(', ')}
      aria-selected=${picker.held?.from === square}></button>`;
  };
  return html`<div class="grid" role="grid" aria-label=${scene.label}>
    ${EIGHT.map((y) => html`<div role="row">${EIGHT.map((x) => cell([x, y]))}</div>`)}
  </div>`;
}

/** A column of pieces that hangs from the promotion square. */
export function promotionChoice(scene: Scene, { color, to }: Intent, words: Words): TemplateResult {
  const [x, y] = pointOf(to, scene.orientation);
  const choice = (role: Role, index: number): TemplateResult =>
    html`<button data-promotion=${role} aria-label=${words.roles[role]}
      .style=${`grid-area: ${Math.abs(y - index) + 1} / ${x + 1}`}>${pieceIcon(color, role)}</button>`;
  return html`<div class="promotion" role="dialog" aria-label=${words.promoteTo}>${PROMOTIONS.map(choice)}</div>`;
}
