import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GameError, type Language, MoveError } from '../index.ts';
import { AnalyseMode } from './analyse/analyse-mode.ts';
import { readShelf } from './analyse/shelf.ts';
import type { ModeName, TandemBoardElement } from './api.ts';
import { checkGlow } from './board/marks.ts';
import { sprite } from './board/pieces.ts';
import { BughouseMode } from './bughouse/bughouse-mode.ts';
import { credits, header, type Preferences } from './header.ts';
import type { Host, Mode } from './host.ts';
import { Notices } from './notices.ts';
import { PlayMode } from './play/play-mode.ts';
import { Store } from './store.ts';
import { STYLES } from './styles/index.ts';
import { WatchMode } from './watch/watch-mode.ts';
import { chooseLanguage, type PageLanguage, WORDS, type Words } from './words/index.ts';
import { explain } from './words/speech.ts';

const MODES = { play: PlayMode, analyse: AnalyseMode, bughouse: BughouseMode, watch: WatchMode };
const MODE_NAMES = Object.keys(MODES) as ModeName[];

const isField = (event: Event): boolean => (event.composedPath()[0] as Element).matches('input, textarea, select');

/** A letter counts in either case and, on a keyboard without Latin letters, by its place. */
function shortcutOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return (key > '~' ? code.replace('Key', '') : key).toLowerCase();
}

/** `<tandem-board>`: the header, one mode at a time, and what the modes share. */
export class TandemBoard extends LitElement implements TandemBoardElement, Host {
  static override styles = STYLES.map(unsafeCSS);
  static override properties = {
    ...Object.fromEntries(['mode', 'modes', 'lang', 'theme', 'variant', 'fen', 'clock', 'storage'].map((n) => [n, {}])),
    level: { type: Number },
  };

  declare mode?: ModeName;
  declare modes?: string;
  declare theme?: TandemBoardElement['theme'];
  declare variant?: TandemBoardElement['variant'];
  declare fen?: string;
  declare level?: number;
  declare clock?: string;
  declare storage?: string;
  store = new Store();
  #preferences: Preferences = {};
  #shown: { name: ModeName; mode: Mode; opening: Promise<void> } | undefined;
  #hadFocus = false;
  readonly #notices = new Notices(() => this.requestUpdate());

  get language(): PageLanguage {
    const inherited = this.closest('[lang]')?.getAttribute('lang') ?? undefined;
    return chooseLanguage([this.#preferences.lang, this.lang, inherited, ...navigator.languages]);
  }

  get notation(): Language {
    return this.#preferences.letters ? this.language : 'figurine';
  }

  get words(): Words {
    return WORDS[this.language];
  }

  get canAnalyse(): boolean {
    return this.#offered.includes('analyse');
  }

  get #offered(): ModeName[] {
    const named = (this.modes?.split(/[\s,]+/) ?? []) as ModeName[];
    const known = named.filter((name) => MODE_NAMES.includes(name));
    return known.length > 0 ? known : MODE_NAMES;
  }

  announce(text: string): void {
    this.#notices.announce(text);
  }

  notify(text: string): void {
    this.#notices.showBriefly(text);
  }

  async attempt(action: () => unknown, retry?: () => void): Promise<void> {
    try {
      await action();
    } catch (error) {
      // A flag can fall between a click and its handling. The verdict then says all there is to say.
      if (error instanceof GameError && error.code === 'game-over') return;
      if (error instanceof MoveError) this.notify(explain(this.words, error));
      else this.#notices.showUntilClosed(explain(this.words, error), retry);
    } finally {
      this.requestUpdate();
    }
  }

  async load(source: string | Blob, language: PageLanguage = 'en'): Promise<void> {
    if (!this.canAnalyse) throw new Error('Analyse is not among the modes of this board');
    const shelf = await readShelf(source, language, this.words);
    await this.updateComplete;
    this.#prefer({ mode: 'analyse' });
    await this.updateComplete;
    await this.#shown?.opening;
    this.#notices.clear();
    if (this.#shown?.mode instanceof AnalyseMode) await this.#shown.mode.take(shelf);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.#save);
    document.addEventListener('visibilitychange', this.#save);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.#save);
    document.removeEventListener('visibilitychange', this.#save);
    this.#closeMode();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#hadFocus = this.matches(':focus-within') || (!this.hasUpdated && this.autofocus);
    if (!this.hasUpdated || ['fen', 'variant', 'storage'].some((name) => changed.has(name))) this.#openStore();
    for (const name of ['mode', 'lang', 'theme'] as const) {
      if (this.hasUpdated && changed.has(name)) this.#preferences[name] = undefined;
    }
    const offered = this.#offered;
    const name = [this.#preferences.mode, this.mode].find((each) => each && offered.includes(each)) ?? offered[0];
    if (this.isConnected && name !== this.#shown?.name) this.#openMode(name);
  }

  protected override render(): TemplateResult {
    const { language: lang, words } = this;
    const theme = this.#preferences.theme ?? this.theme;
    const choices = { ...this.#preferences, modes: this.#offered, mode: this.#shown?.name, lang, theme };
    return html`<div class="app" lang=${lang} data-theme=${theme ?? ''} tabindex="-1" @keydown=${this.#key}
      @paste=${this.#paste} @dragover=${this.#dragOver} @drop=${this.#drop}>
      ${sprite}<svg class="sprite" aria-hidden="true">${checkGlow}</svg>
      ${this.#notices.render(words)} ${header({ ...choices, prefer: this.#prefer })}
      ${keyed(this.#shown, this.#shown?.mode.render())} ${credits(words)}
    </div>`;
  }

  /** When the focused button has just gone, the keyboard must not go with it. */
  protected override updated(): void {
    const hasFocus = this.shadowRoot?.activeElement?.matches(':not(:disabled)') ?? this.matches(':focus-within');
    if (this.#hadFocus && !hasFocus) this.renderRoot.querySelector<HTMLElement>('.app')?.focus({ preventScroll: true });
  }

  /** Each start position has a memory of its own, so that a page which changes it shows the new one. */
  #openStore(): void {
    this.#closeMode();
    const index = [...(this.getRootNode() as ParentNode).querySelectorAll(this.localName)].indexOf(this);
    const owner = this.storage || `${location.pathname}#${this.id || index}`;
    this.store = new Store(owner === 'none' ? undefined : [owner, this.variant, this.fen].filter(Boolean).join(':'));
    this.#preferences = { ...this.#preferences, ...this.store.read('preferences') };
  }

  #openMode(name: ModeName): void {
    this.#closeMode();
    this.#notices.clear();
    const mode = new MODES[name](this);
    const reopen = (): void => this.#openMode(name);
    this.#shown = { name, mode, opening: this.attempt(() => mode.open(), reopen) };
  }

  #closeMode(): void {
    this.#save();
    this.#shown?.mode.close();
    this.#shown = undefined;
  }

  #save = (): void => this.#shown?.mode.save?.();

  #prefer = (changes: Preferences): void => {
    this.store.write('preferences', Object.assign(this.#preferences, changes));
    this.requestUpdate();
  };

  #key = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isField(event)) return;
    const action = this.#shown?.mode.shortcuts()[shortcutOf(event)];
    if (!action) return;
    event.preventDefault();
    void this.attempt(action);
  };

  #paste = (event: ClipboardEvent): void => {
    if (this.#shown?.name === 'analyse' && !isField(event)) this.#receive(event, event.clipboardData);
  };

  #dragOver = (event: DragEvent): void => {
    if (this.canAnalyse) event.preventDefault();
  };

  #drop = (event: DragEvent): void => {
    if (this.canAnalyse) this.#receive(event, event.dataTransfer);
  };

  #receive(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    const source = data?.files[0] ?? data?.getData('text');
    if (source) void this.attempt(() => this.load(source));
  }
}
