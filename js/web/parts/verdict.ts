import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../../index.ts';
import type { Words } from '../words/index.ts';

/** `winners` names the side that has won, for `1-0` and for `0-1`. Always present, so that a change is announced. */
export function verdict(
  words: Words,
  outcome: Outcome | null,
  winners: readonly string[] = [words.whiteWins, words.blackWins],
): TemplateResult {
  const summary = (result: string): string => winners[['1-0', '0-1'].indexOf(result)] ?? words.drawn;
  return html`<div class="verdict" role="status">${
    outcome &&
    html`<strong>${outcome.result.replaceAll('1/2', '½')}</strong>
      <span>${words.reasons[outcome.reason]} · ${summary(outcome.result)}</span>`
  }</div>`;
}
