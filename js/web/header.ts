import { mdiChessKnight, mdiFormatLetterCase, mdiThemeLightDark } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { ModeName } from './api.ts';
import { button, menu } from './parts/controls.ts';
import { PAGE_LANGUAGES, type PageLanguage, WORDS, type Words } from './words/index.ts';

/** What a visitor has chosen. It outranks the element's attributes until one of those changes. */
export interface Preferences {
  mode?: ModeName;
  lang?: string;
  theme?: 'light' | 'dark';
  /** In place of figurines. */
  letters?: boolean;
}

export interface Header extends Preferences {
  modes: ModeName[];
  lang: PageLanguage;
  prefer(changes: Preferences): void;
}

export function header({ modes, mode, lang, theme, letters, prefer }: Header): TemplateResult {
  const words = WORDS[lang];
  const tab = (name: ModeName): TemplateResult =>
    html`<button aria-current=${name === mode} @click=${() => prefer({ mode: name })}>${words.modes[name]}</button>`;
  const switchTheme = (): void => {
    const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    prefer({ theme: isDark ? 'light' : 'dark' });
  };
  const options = PAGE_LANGUAGES.map((each) => [each, WORDS[each].languageName] as const);
  return html`<div class="header">
    <slot name="title"></slot>
    <div class="tabs">${modes.length > 1 ? modes.map(tab) : ''}</div>
    <div class="preferences">
      ${menu({ label: words.language, options, value: lang, choose: (each) => prefer({ lang: each }) }, false)}
      ${button({
        label: words.switchNotation,
        icon: letters ? mdiFormatLetterCase : mdiChessKnight,
        look: 'bare',
        action: () => prefer({ letters: !letters }),
      })}
      ${button({ label: words.switchTheme, icon: mdiThemeLightDark, look: 'bare', action: switchTheme })}
    </div>
  </div>`;
}

export function credits(words: Words): TemplateResult {
  return html`<p class="credits">
    <a href="https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard" target="_blank">${words.piecesBy}</a>
    · <a href="https://creativecommons.org/licenses/by-sa/3.0/" target="_blank">CC BY-SA 3.0</a>
    · <a href="https://github.com/shaack/cm-chessboard" target="_blank">cm-chessboard</a>
  </p>`;
}
