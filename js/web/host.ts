import type { TemplateResult } from 'lit';
import type { Language } from '../index.ts';
import type { TandemBoardElement } from './api.ts';
import type { Store } from './store.ts';
import type { PageLanguage, Words } from './words/index.ts';

/** What the element offers to the mode that it shows. */
export interface Host extends Pick<TandemBoardElement, 'variant' | 'fen' | 'level' | 'clock'> {
  readonly language: PageLanguage;
  /** How moves are written: in figurines, or in the letters of the language. */
  readonly notation: Language;
  readonly words: Words;
  readonly store: Store;
  /** Whether Analyse is among the modes on offer. */
  readonly canAnalyse: boolean;
  /** Opens a FEN, PGN or BPGN in Analyse. `language` is that of its moves. */
  load(source: string | Blob, language?: PageLanguage): Promise<void>;
  requestUpdate(): void;
  /** Says something to screen readers alone. */
  announce(text: string): void;
  /** Shows a message for a few seconds. */
  notify(text: string): void;
  /** Runs an action, shows why if it fails, and redraws. */
  attempt(action: () => unknown, retry?: () => void): Promise<void>;
}

export interface Mode {
  /** Takes up what was stored, if anything. */
  open(): Promise<void>;
  render(): TemplateResult;
  /** By `KeyboardEvent.key`, with letters in lower case. */
  shortcuts(): Record<string, () => void>;
  /** Stores what would otherwise be lost with the page. */
  save?(): void;
  /** Ends the mode's engines and timers. */
  close(): void;
}
