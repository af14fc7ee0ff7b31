// Games into Analyse, and out of it.
import { mdiFolderOpenOutline } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { type AnyRecord, type BpgnMove, type Variant, writeBpgn, writePgn } from '../../index.ts';
import type { Host } from '../host.ts';
import { ONE_BOARD_VARIANTS } from '../parts/choices.ts';
import { button, download, icon, menu, optionsOf } from '../parts/controls.ts';
import { PAGE_LANGUAGES, type PageLanguage, WORDS } from '../words/index.ts';
import type { GameTree, Shelf } from './shelf.ts';
import type { StudyMove } from './study.ts';

export interface ExchangeView {
  tree: GameTree;
  fen: string;
  shelf: Shelf | undefined;
  pick(record: AnyRecord): void;
  startAfresh(variant: Variant | 'bughouse'): void;
}

function describeLine(line: StudyMove[]): string {
  const describe = ({ board, san, variations = [] }: StudyMove): string =>
    [`${board?.toUpperCase()}:${san}`, ...variations.map((each) => `(${describeLine(each)})`)].join(' ');
  return line.map(describe).join(' ');
}

/** BPGN has no variations, so they go into comments. */
export function exportTree(tree: GameTree): void {
  const flatten = ({ variations = [], comments = [], ...move }: StudyMove): BpgnMove =>
    ({ ...move, comments: [...comments, ...variations.map(describeLine)] }) as BpgnMove;
  if (tree.variant === 'bughouse') download('tandem.bpgn', writeBpgn({ ...tree, moves: tree.moves.map(flatten) }));
  else download('tandem.pgn', writePgn(tree));
}

function titleOf({ tags, error }: AnyRecord, index: number): string {
  const [white, black] = [tags.White ?? tags.WhiteA, tags.Black ?? tags.BlackA];
  return `${index + 1}. ${white ?? '?'} – ${black ?? '?'} ${error ? '⚠' : (tags.Result ?? '')}`;
}

export class Exchange {
  readonly #host: Host;
  /** PGN is English unless its reader says otherwise: the same letter can be two pieces. */
  #language: PageLanguage = 'en';
  #text = '';

  constructor(host: Host) {
    this.#host = host;
  }

  render({ tree, fen, shelf, pick, startAfresh }: ExchangeView): TemplateResult {
    const { words } = this.#host;
    const games = shelf?.records.map((record, index) => [record, titleOf(record, index)] as const) ?? [];
    const chooseFile = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) this.#load(input.files[0]);
      input.value = '';
    };
    return html`<div class="card below exchange">
      ${games.length > 1 ? menu<AnyRecord>({ label: words.game, options: games, value: tree, choose: pick }) : ''}
      <label class="menu"><span>FEN</span><input readonly .value=${fen}></label>
      <textarea rows="3" spellcheck="false" aria-label=${words.paste} placeholder=${words.paste}
        @input=${(event: Event) => (this.#text = (event.target as HTMLTextAreaElement).value)}></textarea>
      <div class="row">
        ${button({ label: words.load, action: () => this.#load(this.#text) })}
        <label class="button">
          ${icon(mdiFolderOpenOutline)}${words.openFile}<input class="unseen" type="file" @change=${chooseFile}>
        </label>
        ${menu({
          label: words.moveLetters,
          options: PAGE_LANGUAGES.map((each) => [each, WORDS[each].languageName]),
          value: this.#language,
          choose: (language) => (this.#language = language),
        })}
        ${menu<Variant | 'bughouse' | ''>({
          label: words.newGame,
          options: [['', '…'], ...optionsOf([...ONE_BOARD_VARIANTS, 'bughouse'], words.variants)],
          value: '',
          choose: (variant) => variant && startAfresh(variant),
        })}
      </div>
    </div>`;
  }

  #load(source: string | Blob): void {
    void this.#host.attempt(() => this.#host.load(source, this.#language));
  }
}
