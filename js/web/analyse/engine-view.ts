import { html, type TemplateResult } from 'lit';
import { type Board, type Color, translateSan, type WhiteScore } from '../../index.ts';
import { BOARDS } from '../bughouse/seats.ts';
import type { Host } from '../host.ts';
import { menu } from '../parts/controls.ts';
import { moveNumber, plyOf } from '../parts/move-list.ts';
import type { Verdict } from './evaluator.ts';
import type { Position } from './position.ts';

const LINE_COUNTS = [1, 2, 3, 4, 5];
const SHOWN_PLIES = 12;

export interface EngineSettings {
  isOn: boolean;
  lines: number;
}

export interface EngineView {
  host: Host;
  position: Position;
  verdict: Verdict | undefined;
  settings: EngineSettings;
  change(changes: Partial<EngineSettings>): void;
  play(board: Board, uci: string): void;
}

export function formatScore({ cp, mate }: WhiteScore): string {
  if (mate !== undefined) return `#${mate}`.replace('-', '−');
  const pawns = Math.round(cp / 10) / 10;
  return (pawns > 0 ? '+' : pawns < 0 ? '−' : '') + Math.abs(pawns).toFixed(1);
}

/** White's share grows from White's side of the board. */
export function gauge(winChance: number, orientation: Color): TemplateResult {
  return html`<div class="gauge ${orientation}"><div .style=${`scale: 1 ${winChance}`}></div></div>`;
}

function lineButton({ host, position, play }: EngineView, line?: Verdict['lines'][number]): TemplateResult {
  if (!line?.moves.length) return html`<div class="line"></div>`;
  const { snapshots } = position;
  const ply = plyOf(snapshots[BOARDS.indexOf(line.board)].fen);
  const moves = line.san
    .slice(0, SHOWN_PLIES)
    .map((san, index) => moveNumber(ply + index, index === 0) + translateSan(san, host.notation));
  return html`<button class="line" @click=${() => play(line.board, line.moves[0])}>
    <b>${snapshots.length > 1 ? line.board.toUpperCase() : formatScore(line.score)}</b> ${moves.join(' ')}
  </button>`;
}

export function engineView(view: EngineView): TemplateResult {
  const { host, position, verdict, settings, change } = view;
  const { words } = host;
  const { outcome, snapshots } = position;
  const isTeam = snapshots.length > 1;
  const speed = new Intl.NumberFormat(host.language, { notation: 'compact' });
  const idle = outcome ? words.reasons[outcome.reason] : settings.isOn ? words.thinking : words.engineOff;
  const rows = settings.isOn ? (isTeam ? BOARDS.length : settings.lines) : 0;
  const lineMenu = { label: words.lines, value: settings.lines, choose: (lines: number) => change({ lines }) };
  return html`<div class="engine">
      <input type="checkbox" role="switch" aria-label=${words.engine} .checked=${settings.isOn}
        @change=${() => change({ isOn: !settings.isOn })}>
      <strong>${verdict ? formatScore(verdict.score) : outcome?.result.replaceAll('1/2', '½')}</strong>
      <span class="progress">
        Tandem<br>${verdict ? `${words.depth} ${verdict.depth} · ${speed.format(verdict.nps)}/s` : idle}
      </span>
      ${isTeam ? '' : menu({ ...lineMenu, options: LINE_COUNTS.map((count) => [count, String(count)]) }, false)}
    </div>
    ${Array.from({ length: rows }, (_, row) => lineButton(view, verdict?.lines[row]))}`;
}
