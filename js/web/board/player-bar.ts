import { html, type TemplateResult } from 'lit';
import type { Color, Hand, Role } from '../../index.ts';
import type { Words } from '../words/index.ts';
import type { Picker } from './picker.ts';
import { HAND_ROLES, pieceIcon } from './pieces.ts';
import { opposite, type Scene, type Snapshot } from './scene.ts';

function hand(scene: Scene, color: Color, counts: Hand, picker: Picker, words: Words): TemplateResult {
  const slot = (role: keyof Hand): TemplateResult =>
    html`<button data-role=${role} data-color=${color} data-count=${counts[role]}
      aria-label="${words.piece(color, role)}: ${counts[role]}"
      aria-pressed=${picker.isHolding({ color, role, from: null })}
      ?disabled=${counts[role] === 0 || !scene.movable.includes(color)}>${pieceIcon(color, role)}</button>`;
  return html`<div class="hand" role="group" aria-label=${words.inHand}>${HAND_ROLES.map(slot)}</div>`;
}

/** The kinds of piece that a player has more of, and the lead in pawns. */
function material({ pieces, balance = 0 }: Snapshot, color: Color): TemplateResult {
  const count = (side: Color, role: Role): number =>
    pieces.filter((piece) => piece.color === side && piece.role === role).length;
  const surplus = HAND_ROLES.flatMap((role) =>
    Array.from({ length: count(color, role) - count(opposite(color), role) }, () => pieceIcon(opposite(color), role)),
  );
  const lead = color === 'white' ? balance : -balance;
  return html`<div class="material">${surplus}<span>${lead > 0 ? `+${lead}` : ''}</span></div>`;
}

export function playerBar(scene: Scene, color: Color, picker: Picker, words: Words): TemplateResult {
  const { snapshot } = scene;
  const { name, note, clock } = scene.nameplates[color];
  return html`<div class="player ${color} ${snapshot.turn === color ? 'on-turn' : ''}">
    <div class="nameplate">
      <span class="name" title=${name}>${name}</span>${note ? html`<span class="note">${note}</span>` : ''}
    </div>
    ${snapshot.hands ? hand(scene, color, snapshot.hands[color], picker, words) : material(snapshot, color)}
    ${clock}
  </div>`;
}
