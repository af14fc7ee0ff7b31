import { html, type TemplateResult } from 'lit';
import type { DirectiveResult } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { type PgnMove, translateSan } from '../../index.ts';
import type { Host } from '../host.ts';

/** By numeric annotation glyph, from 1. */
const GLYPHS = ['!', '?', '!!', '??', '!?', '?!'];

export interface MoveList {
  host: Host;
  moves: readonly PgnMove[];
  startFen: string;
  comments?: string[];
  current: PgnMove | undefined;
  select?(move: PgnMove): void;
}

/** 2 for White's first move and 3 for Black's. */
export function plyOf(fen: string): number {
  const fields = fen.split(' ');
  return 2 * Number(fields[5]) + (fields[1] === 'b' ? 1 : 0);
}

/** Black's move has a number only where a line starts or resumes. */
export function moveNumber(ply: number, isFirst: boolean): string {
  if (ply % 2 === 0) return `${ply / 2}.`;
  return isFirst ? `${ply >> 1}…` : '';
}

/** Scrolls the list alone, where `scrollIntoView` would also move the page. */
function keepInView(move?: Element): void {
  requestAnimationFrame(() => {
    const list = move?.closest('.moves');
    if (list && move instanceof HTMLElement) list.scrollTop = move.offsetTop - list.clientHeight / 2;
  });
}

export function moveButton(list: MoveList, move: PgnMove, number = ''): DirectiveResult {
  const nag = move.nags?.find((each) => GLYPHS[each - 1]) ?? 0;
  const isCurrent = move === list.current;
  const { notation } = list.host;
  const button = (): TemplateResult => html`<button class="move nag-${nag}" tabindex="-1" aria-current=${isCurrent}
    ${ref(isCurrent ? keepInView : undefined)} @click=${() => list.select?.(move)}
    >${number && html`<span class="label">${number}</span>`}${translateSan(move.san, notation)}${GLYPHS[nag - 1]}</button>`;
  return guard([move, number, nag, isCurrent, notation], button);
}

export const comments = (texts: string[] = []): TemplateResult[] =>
  texts.map((text) => html`<span class="comment">${text}</span> `);

const hasNotes = (move: PgnMove): boolean => Boolean(move.comments?.length || move.variations?.length);

function notesOn(list: MoveList, move: PgnMove, ply: number): TemplateResult {
  return html`${comments(move.comments)}${move.variations?.map((line) => variation(list, line, ply))}`;
}

function variation(list: MoveList, line: PgnMove[], firstPly: number): TemplateResult {
  const item = (move: PgnMove, index: number): TemplateResult => {
    const number = moveNumber(firstPly + index, index === 0 || hasNotes(line[index - 1]));
    return html`${comments(move.commentsBefore)}${moveButton(list, move, number)}
    ${notesOn(list, move, firstPly + index)}`;
  };
  return html`<div class="variation">${line.map(item)}</div>`;
}

/** The main line in two columns, broken by comments and variations. */
export function moveList(list: MoveList): TemplateResult {
  const firstPly = plyOf(list.startFen);
  const row = (move: PgnMove, index: number): TemplateResult => {
    const ply = firstPly + index;
    const isWhite = ply % 2 === 0;
    const startsRow = isWhite || index === 0 || hasNotes(list.moves[index - 1]);
    return html`${startsRow ? html`<span class="number">${ply >> 1}</span>` : ''}
      ${startsRow && !isWhite ? html`<span class="gap">…</span>` : ''} ${moveButton(list, move)}
      ${hasNotes(move) ? html`<div class="notes">${notesOn(list, move, ply)}</div>` : ''}`;
  };
  return html`<div class="moves" role="group" tabindex="0" aria-label=${list.host.words.moves}>
    ${list.comments?.length ? html`<div class="notes">${comments(list.comments)}</div>` : ''} ${list.moves.map(row)}
  </div>`;
}
