import { oneOf } from '../core/options.ts';
import { LANGUAGES, type Language, SPELLINGS } from './languages.ts';

/** Respells a move in standard English SAN, as in a PGN tree or an engine's line. It needs no position. */
export function translateSan(san: string, language: Language): string {
  const { roles, capture, promotion, castling } = SPELLINGS[oneOf('language', language, LANGUAGES)];
  const signs: Record<string, string> = { x: capture, '=': promotion, O: castling };
  return san.replace(/[PNBRQKx=O]/g, (letter) => signs[letter] ?? roles[SPELLINGS.en.roles.indexOf(letter)]);
}
