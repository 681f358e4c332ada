// All that members read, in each language that has a pack. The translations are model-written.
import { type LanguageCode, languageOf, type Settings } from '@bleep/core';
import { de } from './de';
import { en, type Translation } from './en';
import { es } from './es';
import { fr } from './fr';
import { it } from './it';
import { pl } from './pl';
import { pt } from './pt';
import { ru } from './ru';
import { tr } from './tr';

export type { Subject, Translation } from './en';

/** A pack without a translation fails to compile, and so does a translation that lacks a message. */
export const TRANSLATIONS: Record<LanguageCode | 'en', Translation> = { en, es, pt, fr, de, ru, it, pl, tr };

const codeOf = (locale?: string | null) =>
  locale?.startsWith('en') ? 'en' : languageOf(locale ?? undefined);

/** The language that an admin chose, or else the first of Discord's locales that has a translation. */
export function translationFor(
  chosen: Settings['member_language'] | undefined,
  ...locales: (string | null | undefined)[]
): Translation {
  if (chosen && chosen !== 'auto') return TRANSLATIONS[chosen];
  return TRANSLATIONS[locales.map(codeOf).find(Boolean) ?? 'en'];
}
