import { en } from './en.ts';
import { ro } from './ro.ts';
import { ru } from './ru.ts';

export type Words = typeof en;
export type PageLanguage = 'en' | 'ro' | 'ru';

export const WORDS: Readonly<Record<PageLanguage, Words>> = { en, ro, ru };
export const PAGE_LANGUAGES = Object.keys(WORDS) as PageLanguage[];

/** The first of these language tags that the board speaks. */
export function chooseLanguage(tags: readonly (string | undefined)[]): PageLanguage {
  const spoken = tags.map((tag) => PAGE_LANGUAGES.find((language) => language === tag?.toLowerCase().split('-')[0]));
  return spoken.find(Boolean) ?? 'en';
}
