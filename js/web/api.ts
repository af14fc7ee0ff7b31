// The element as pages see it. Having no code, this is also what `tandem-chess/board` is on a server.

export type ModeName = 'play' | 'analyse' | 'bughouse' | 'watch';

/** Each property has an attribute of the same name. */
export interface TandemBoardElement extends HTMLElement {
  /** The mode shown first. Default: the first of `modes`. */
  mode?: ModeName;
  /** The modes on offer, separated by spaces. Default: all four. */
  modes?: string;
  /** Default: the system's. */
  theme?: 'light' | 'dark';
  /** What Play and Analyse begin with. */
  variant?: 'chess' | 'chess960' | 'crazyhouse';
  fen?: string;
  /** The computer's level that Play offers first. Default: 1. */
  level?: number;
  /** The clock that Play offers first, such as `3+2`. Default: none. */
  clock?: string;
  /** The name under which games are kept between visits, or `none`. Default: one for this page and element. */
  storage?: string;
  /** Opens a FEN, PGN or BPGN in Analyse. Rejects, and changes nothing, if it cannot be read. */
  load(source: string | Blob): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    'tandem-board': TandemBoardElement;
  }
}
