// The settings that several modes ask for.
import { chess960Fen } from '../../index.ts';
import type { Words } from '../words/index.ts';

export const FULL_STRENGTH = 12;
export const LEVELS = Array.from({ length: FULL_STRENGTH }, (_, index) => index + 1);
export const ONE_BOARD_VARIANTS = ['chess', 'chess960', 'crazyhouse'] as const;

export const randomStart = (variant: string): string | undefined =>
  variant === 'chess960' ? chess960Fen(Math.floor(Math.random() * 960)) : undefined;

export const playerName = (words: Words, level: number | null, person = words.you): string =>
  level === null ? person : words.engineName(level);

/** The player's own date, as PGN writes it. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('.');
}
