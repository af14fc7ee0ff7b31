import { html, LitElement, type TemplateResult } from 'lit';
import type { ClockState, Color } from '../../index.ts';

const LOW_MS = 20_000;
const TENTHS_BELOW_MS = 10_000;

function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = milliseconds < TENTHS_BELOW_MS ? `.${Math.floor(milliseconds / 100) % 10}` : '';
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${tenths}`;
}

/** Nothing for an untimed game. */
export function clockFace(read: () => ClockState | null, color: Color): TemplateResult | undefined {
  return read() ? html`<tandem-clock role="timer" .read=${read} .color=${color}></tandem-clock>` : undefined;
}

/** Shows one side of a game's clock. It keeps no time of its own, and redraws only when a digit changes. */
export class ClockFace extends LitElement {
  static override properties = { read: { attribute: false, hasChanged: () => true }, color: { attribute: false } };
  declare read: () => ClockState | null;
  declare color: Color;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): string {
    clearTimeout(this.#timer);
    const state = this.read();
    const left = state?.[this.color] ?? 0;
    const isRunning = state?.running === this.color;
    this.classList.toggle('running', isRunning);
    this.classList.toggle('low', left < LOW_MS);
    const untilChange = (left % (left < TENTHS_BELOW_MS ? 100 : 1000)) + 1;
    if (isRunning && this.isConnected) this.#timer = setTimeout(() => this.requestUpdate(), untilChange);
    return formatClock(left);
  }
}
