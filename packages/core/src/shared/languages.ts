import type { LanguagePack } from '@profanity/filter-engine';
import { allOf } from './text';

/** The engine's language packs. Each is loaded when it is first asked for. */
const PACKS = {
  es: { label: 'Spanish', load: async () => (await import('@profanity/filter-engine/languages/es')).es },
  pt: { label: 'Portuguese', load: async () => (await import('@profanity/filter-engine/languages/pt')).pt },
  fr: { label: 'French', load: async () => (await import('@profanity/filter-engine/languages/fr')).fr },
  de: { label: 'German', load: async () => (await import('@profanity/filter-engine/languages/de')).de },
  ru: { label: 'Russian', load: async () => (await import('@profanity/filter-engine/languages/ru')).ru },
  it: { label: 'Italian', load: async () => (await import('@profanity/filter-engine/languages/it')).it },
  pl: { label: 'Polish', load: async () => (await import('@profanity/filter-engine/languages/pl')).pl },
  tr: { label: 'Turkish', load: async () => (await import('@profanity/filter-engine/languages/tr')).tr },
};

export type LanguageCode = keyof typeof PACKS;
export const LANGUAGE_CODES = Object.keys(PACKS) as LanguageCode[];
export const LANGUAGE_LABELS = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, PACKS[code].label]),
) as Record<LanguageCode, string>;

export const loadPacks = (codes: readonly LanguageCode[]): Promise<LanguagePack[]> =>
  Promise.all(codes.map((code) => PACKS[code].load()));

/** The pack for one of Discord's locales, such as `pt-BR` or `es-419`, if there is one. */
export const languageOf = (locale: string | undefined): LanguageCode | undefined =>
  LANGUAGE_CODES.find((code) => code === locale?.split('-')[0]);

/** "English, Spanish and French". */
export const listLanguages = (codes: readonly LanguageCode[]): string =>
  allOf(['English', ...codes.map((code) => LANGUAGE_LABELS[code])]);
