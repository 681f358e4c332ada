import { basename } from 'node:path';
import { de } from '@profanity/filter-engine/languages/de';
import { es } from '@profanity/filter-engine/languages/es';
import { fr } from '@profanity/filter-engine/languages/fr';
import { it } from '@profanity/filter-engine/languages/it';
import { pl } from '@profanity/filter-engine/languages/pl';
import { pt } from '@profanity/filter-engine/languages/pt';
import { ru } from '@profanity/filter-engine/languages/ru';
import { tr } from '@profanity/filter-engine/languages/tr';
import { readSamples } from '../accuracy/corpora';
import type { Corpus } from '../accuracy/corpus';

export const PACKS = { es, pt, fr, de, ru, it, pl, tr };
export type Code = keyof typeof PACKS;

const CODES = Object.keys(PACKS) as Code[];

/** Each set's file, its goal and its language. Turkish has tweets that are labelled for hostility in place of HateCheck. */
const SETS: (readonly [string, 'block' | 'allow', Code])[] = [
  ...CODES.filter((code) => code !== 'tr').map((code) => [`languages/block-${code}`, 'block', code] as const),
  ['languages/block-pt-tweets', 'block', 'pt'],
  ['chat/abusive-tr', 'block', 'tr'],
  ...CODES.map((code) => [`languages/allow-${code}`, 'allow', code] as const),
  ['languages/allow-de-tweets', 'allow', 'de'],
  ['chat/clean-tr', 'allow', 'tr'],
];

export const readLanguageSets = (folder: string): (Corpus & { code: Code })[] =>
  SETS.map(([file, goal, code]) => ({
    name: basename(file),
    goal,
    code,
    split: true,
    samples: readSamples(folder, file),
  }));
