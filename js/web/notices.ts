import { mdiClose } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from './parts/controls.ts';
import type { Words } from './words/index.ts';

const PASSING_MS = 4000;
/** Moves on two boards can come together, and each must stay long enough to be read out. */
const KEPT_ANNOUNCEMENTS = 4;

/** The element's messages: one that is shown, and those for screen readers alone. */
export class Notices {
  #shown: { text: string; isPassing: boolean; retry?: () => void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #announcements: { text: string }[] = [];
  #announced = 0;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  announce(text: string): void {
    if (text) this.#announcements[this.#announced++ % KEPT_ANNOUNCEMENTS] = { text };
    this.#redraw();
  }

  showBriefly(text: string): void {
    this.clear();
    this.#shown = { text, isPassing: true };
    this.#timer = setTimeout(this.clear, PASSING_MS);
  }

  showUntilClosed(text: string, retry?: () => void): void {
    this.clear();
    this.#shown = { text, isPassing: false, retry };
  }

  readonly clear = (): void => {
    clearTimeout(this.#timer);
    this.#shown = undefined;
    this.#redraw();
  };

  render(words: Words): TemplateResult {
    const shown = this.#shown;
    const retry = (): void => {
      this.clear();
      shown?.retry?.();
    };
    return html`
      <div class="notices" role="alert">${
        shown &&
        html`<div class="notice ${shown.isPassing ? 'passing' : ''}">
          <span>${shown.text}</span>${shown.retry && button({ label: words.retry, action: retry })}
          ${shown.isPassing ? '' : button({ label: words.dismiss, icon: mdiClose, look: 'bare', action: this.clear })}
        </div>`
      }</div>
      <div class="announcements unseen" aria-live="polite">
        ${this.#announcements.map((each) => keyed(each, html`<p>${each.text}</p>`))}
      </div>`;
  }
}
