// The settings that several modes ask for.
import type { TemplateResult } from 'lit';
import type { Words } from '../words/index.ts';
import { choice } from './controls.ts';

export const FULL_STRENGTH = 12;
export const LEVELS = Array.from({ length: FULL_STRENGTH }, (_, index) => index + 1);
export const ONE_BOARD_VARIANTS = ['chess', 'chess960', 'crazyhouse'] as const;

export function levelChoice(label: string, value: number, choose: (level: number) => void): TemplateResult {
  return choice({ label, options: LEVELS.map((level) => [level, String(level)]), value, choose });
}

/** `1½`, and `½` for a half alone. */
export const formatPoints = (points: number): string => String(points).replace(/(^0)?\.5$/, '½');

export const playerName = (words: Words, level: number | null, person = words.you): string =>
  level === null ? person : words.engineName(level);

export const today = (): string => new Date().toISOString().slice(0, 10).replaceAll('-', '.');
