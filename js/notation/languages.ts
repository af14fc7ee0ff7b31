export const LANGUAGES = ['en', 'ro', 'ru', 'figurine'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Spelling {
  name: string;
  /** From pawn to king. The pawn's is written only in drops. */
  roles: readonly string[];
  capture: string;
  promotion: string;
  /** What castling is spelt with. */
  castling: string;
}

export const SPELLINGS: Readonly<Record<Language, Spelling>> = {
  en: { name: 'English', roles: ['P', 'N', 'B', 'R', 'Q', 'K'], capture: 'x', promotion: '=', castling: 'O' },
  ro: { name: 'Romanian', roles: ['P', 'C', 'N', 'T', 'D', 'R'], capture: 'x', promotion: '=', castling: '0' },
  ru: { name: 'Russian', roles: ['П', 'К', 'С', 'Л', 'Ф', 'Кр'], capture: ':', promotion: '', castling: '0' },
  figurine: { name: 'figurine', roles: ['♙', '♘', '♗', '♖', '♕', '♔'], capture: 'x', promotion: '=', castling: 'O' },
};

export const BLACK_FIGURINES: readonly string[] = ['♟', '♞', '♝', '♜', '♛', '♚'];
