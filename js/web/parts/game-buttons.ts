import { mdiDownload, mdiFlagVariant, mdiMagnify, mdiPlus, mdiRestart } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Host } from '../host.ts';
import type { AnyTable } from '../table-mode.ts';
import { type Button, button, download } from './controls.ts';

const CONFIRM_MS = 3000;

export function toolbar(buttons: (Button | false | undefined)[]): TemplateResult {
  return html`<div class="toolbar">${buttons.map((each) => (each ? button({ look: 'tool', ...each }) : ''))}</div>`;
}

export function exportButton(table: AnyTable): Button {
  const action = (): void => download(table.fileName, table.toText());
  return { label: table.host.words.exportGame, icon: mdiDownload, action };
}

export function afterGameBar(table: AnyTable, newGame: (isRematch: boolean) => void): TemplateResult {
  const { host } = table;
  const { words } = host;
  const analyse = (): Promise<void> => host.attempt(() => host.load(table.toText()));
  return toolbar([
    { label: words.rematch, icon: mdiRestart, action: () => newGame(true) },
    { label: words.newGame, icon: mdiPlus, action: () => newGame(false) },
    host.canAnalyse && { label: words.modes.analyse, icon: mdiMagnify, action: analyse },
    exportButton(table),
  ]);
}

/** A button that must be pressed twice. */
export class Resignation {
  #timer: ReturnType<typeof setTimeout> | undefined;

  button(host: Host, resign: () => void): Button {
    const isAsking = this.#timer !== undefined;
    const forget = (): void => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      host.requestUpdate();
    };
    const press = (): void => {
      forget();
      if (isAsking) resign();
      else this.#timer = setTimeout(forget, CONFIRM_MS);
    };
    return {
      label: isAsking ? host.words.confirmResign : host.words.resign,
      icon: mdiFlagVariant,
      look: isAsking ? 'danger' : 'tool',
      action: () => host.attempt(press),
    };
  }
}
