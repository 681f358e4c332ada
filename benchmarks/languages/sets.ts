import { de } from '@profanity/filter-engine/languages/de';
import { es } from '@profanity/filter-engine/languages/es';
import { fr } from '@profanity/filter-engine/languages/fr';
import { pt } from '@profanity/filter-engine/languages/pt';
import { ru } from '@profanity/filter-engine/languages/ru';
import { readSamples } from '../accuracy/corpora';
import type { Corpus } from '../accuracy/corpus';

export const PACKS = { es, pt, fr, de, ru };
export type Code = keyof typeof PACKS;

const NAMES = [
  ...Object.keys(PACKS).map((code) => `block-${code}`),
  'block-pt-tweets',
  ...Object.keys(PACKS).map((code) => `allow-${code}`),
  'allow-de-tweets',
];

export const readLanguageSets = (folder: string): (Corpus & { code: Code })[] =>
  NAMES.map((name) => {
    const [goal, code] = name.split('-') as ['block' | 'allow', Code];
    return { name, goal, code, split: true, samples: readSamples(folder, `languages/${name}`) };
  });
