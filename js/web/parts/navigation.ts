import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast, mdiSwapVertical } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Words } from '../words/index.ts';
import { button } from './controls.ts';

/** The ways to look through a game. */
export interface Navigation {
  first(): void;
  previous(): void;
  next(): void;
  last(): void;
  flip(): void;
}

const ICONS = {
  flip: mdiSwapVertical,
  first: mdiPageFirst,
  previous: mdiChevronLeft,
  next: mdiChevronRight,
  last: mdiPageLast,
};

export function navigationBar(navigation: Navigation, words: Words): TemplateResult {
  const names = Object.keys(ICONS) as (keyof Navigation)[];
  return html`<div class="toolbar navigation">
    ${names.map((name) => button({ label: words[name], icon: ICONS[name], look: 'bare', action: navigation[name] }))}
  </div>`;
}

export function navigationKeys({ first, previous, next, last, flip }: Navigation): Record<string, () => void> {
  return { ArrowLeft: previous, ArrowRight: next, Home: first, End: last, f: flip };
}
