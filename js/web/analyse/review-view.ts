import { html, svg, type TemplateResult } from 'lit';
import type { Judgement } from '../../index.ts';
import { COLORS } from '../board/scene.ts';
import type { Words } from '../words/index.ts';
import { formatScore } from './engine-view.ts';
import type { Findings } from './reviewer.ts';

const JUDGEMENTS: readonly Judgement[] = ['inaccuracy', 'mistake', 'blunder'];

/** A slider for the keyboard too, since the arrow keys step through the moves wherever the focus is. */
function graph(words: Words, { start, moves }: Findings, ply: number, goTo: (ply: number) => void): TemplateResult {
  const standings = [start, ...moves];
  const heights = standings.map(({ winChance }) => 1 - winChance);
  const dot = ({ judgement }: Findings['moves'][number], index: number): unknown =>
    judgement && svg`<path class="judged ${judgement}" d="M${index + 1} ${heights[index + 1]}h0"/>`;
  const click = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    goTo(Math.round(((clientX - left) / width) * moves.length));
  };
  return html`<div class="graph" role="slider" tabindex="0" aria-label=${words.reviewGraph} aria-valuemin="0"
    aria-valuemax=${moves.length} aria-valuenow=${ply} aria-valuetext=${formatScore(standings[ply].score)}
    @click=${click}>
    <svg viewBox="0 -.04 ${moves.length} 1.08" preserveAspectRatio="none">
      <path d="M0 2L${heights.map((height, x) => `${x} ${height}`).join('L')}V2z"></path>
      <line x2=${moves.length} y1=".5" y2=".5"></line>
      <line class="cursor" x1=${ply} x2=${ply} y1="-1" y2="2"></line>
      ${moves.map(dot)}
    </svg>
  </div>`;
}

export function reviewView(words: Words, findings: Findings, ply: number, goTo: (ply: number) => void): TemplateResult {
  const { accuracy, counts } = findings;
  const row = (label: string, cells: unknown[]): TemplateResult =>
    html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  const percentages = COLORS.map((color) => accuracy[color]).map((each) =>
    each === null ? '–' : `${Math.round(each)}%`,
  );
  return html`<div class="card below review">
    ${graph(words, findings, Math.min(ply, findings.moves.length), goTo)}
    <table ?hidden=${accuracy.white === null && accuracy.black === null}>
      <thead><tr><td></td>${COLORS.map((color) => html`<th scope="col">${words.colors[color]}</th>`)}</tr></thead>
      <tbody>
        ${row(words.accuracy, percentages)}
        ${JUDGEMENTS.map((kind) => row(words.judgements[kind], [counts.white[kind], counts.black[kind]]))}
      </tbody>
    </table>
  </div>`;
}
