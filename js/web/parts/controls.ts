import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** Each value with its label. */
export type Options<Value> = readonly (readonly [Value, string])[];

export interface Button {
  label: string;
  /** An SVG path, 24 units square. */
  icon?: string;
  /** `bare` shows the label only as a tooltip. */
  look?: 'primary' | 'danger' | 'bare' | 'tool';
  disabled?: boolean;
  action(): unknown;
}

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export function button({ label, icon: path, look, disabled, action }: Button): TemplateResult {
  return html`<button type="button" class="button ${look}" title=${label} ?disabled=${disabled} @click=${action}>
    ${path && icon(path)}<span class=${look === 'bare' ? 'unseen' : ''}>${label}</span>
  </button>`;
}

export interface Field<Value> {
  label: string;
  options: Options<NoInfer<Value>>;
  value: Value;
  choose(value: NoInfer<Value>): void;
}

/** A row of buttons of which one is down. */
export function choice<Value>({ label, options, value, choose }: Field<Value>): TemplateResult {
  const option = ([each, text]: readonly [Value, string]): TemplateResult =>
    html`<button type="button" aria-pressed=${each === value} @click=${() => choose(each)}>${text}</button>`;
  return html`<fieldset class="choice"><legend>${label}</legend><div>${options.map(option)}</div></fieldset>`;
}

export function menu<Value>({ label, options, value, choose }: Field<Value>, isLabelShown = true): TemplateResult {
  const change = (event: Event): void => choose(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="menu">
    <span class=${isLabelShown ? '' : 'unseen'}>${label}</span>
    <select aria-label=${label} @change=${change}>
      ${options.map(([each, text]) => html`<option .selected=${live(each === value)}>${text}</option>`)}
    </select>
  </label>`;
}

export function optionsOf<const Value extends string>(
  values: readonly Value[],
  labels: Record<NoInfer<Value>, string>,
): Options<Value> {
  return values.map((value) => [value, labels[value]]);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/x-chess-pgn' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
