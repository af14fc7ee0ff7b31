import { html, type TemplateResult } from 'lit';
import type { Talk } from '../../index.ts';
import { HAND_ROLES, pieceIcon } from '../board/pieces.ts';
import { opposite } from '../board/scene.ts';
import { button } from '../parts/controls.ts';
import { speakTalk } from '../words/speech.ts';
import type { Match, Message } from './match.ts';
import { partnerOf, type Seat } from './seats.ts';

const PLAIN_KINDS = ['sit', 'go', 'fast', 'sitting', 'mating', 'mated'] as const;
const SHOWN_MESSAGES = 30;

/** The newest first. */
export function messageLog(match: Match): TemplateResult {
  const { words } = match.host;
  const item = ({ from, talk }: Message): TemplateResult =>
    html`<li class=${match.playerAt(from) === null ? 'own' : ''}>
      <small>${match.nameAt(from)}</small> ${speakTalk(words, talk)}
    </li>`;
  return html`<ul class="messages" tabindex="0" aria-label=${words.messages}>
    ${match.messages.slice(-SHOWN_MESSAGES).reverse().map(item)}
  </ul>`;
}

export function talkButtons(match: Match, from: Seat): TemplateResult {
  const { host } = match;
  const { words } = host;
  const disabled = match.outcome() !== null;
  const say = (talk: Talk) => (): Promise<void> => host.attempt(() => match.say({ talk, from }));
  const partner = partnerOf(from).color;
  const colors = { need: opposite(partner), no: partner, move: partner };
  const pieceButton = (talk: Extract<Talk, { piece: unknown }>): TemplateResult =>
    html`<button class="button" aria-label=${speakTalk(words, talk)} ?disabled=${disabled} @click=${say(talk)}>
      ${pieceIcon(colors[talk.kind], talk.piece)}
    </button>`;
  const row = (kind: keyof typeof colors): TemplateResult =>
    html`<div class="piece-row">
      <span>${words.talk[kind]}</span> ${HAND_ROLES.map((piece) => pieceButton({ kind, piece }))}
      ${kind === 'move' ? pieceButton({ kind, piece: 'king' }) : ''}
    </div>`;
  return html`<div class="card talk" role="group" aria-label=${words.tellPartner}>
    ${row('need')}${row('no')}${row('move')}
    <div class="phrases">
      ${PLAIN_KINDS.map((kind) => button({ label: words.talk[kind], disabled, action: say({ kind }) }))}
    </div>
  </div>`;
}
