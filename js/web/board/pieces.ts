import spriteFile from 'cm-chessboard/assets/pieces/standard.svg?raw';
import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Color, Hand, Role } from '../../index.ts';

const LETTERS: Readonly<Record<Role, string>> = {
  pawn: 'p',
  knight: 'n',
  bishop: 'b',
  rook: 'r',
  queen: 'q',
  king: 'k',
};

export const HAND_ROLES: readonly (keyof Hand)[] = ['pawn', 'knight', 'bishop', 'rook', 'queen'];

/** `<use>` reaches neither another origin nor out of a shadow root, so each element holds the drawings itself. */
export const sprite = html`<div class="sprite" aria-hidden="true">${unsafeHTML(spriteFile)}</div>`;

export const spriteId = (color: Color, letter: string): string => `#${color[0]}${letter}`;

export function pieceIcon(color: Color, role: Role): TemplateResult {
  return html`<svg class="piece-icon" viewBox="0 0 40 40" aria-hidden="true">
    <use href=${spriteId(color, LETTERS[role])}></use>
  </svg>`;
}
