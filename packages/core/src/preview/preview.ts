import { setImmediate } from 'node:timers/promises';
import { createFilter, type Filter } from '@profanity/filter-engine';
import { disguise } from '@profanity/filter-engine/disguise';
import { checkCompiles } from '../config/edit';
import { normaliseWords, type WordPreview } from '../shared';

const SHOWN_DISGUISES = 6;
const SHOWN_ORDINARY = 50;
/** Entries past these are checked against ordinary words, but get no sample disguises. */
const DISGUISED_ENTRIES = 10;
const WORDS_PER_TURN = 2_000;
const ENDING = /^(s|es|ed|ings?|ers?)$/;

/** "scams" and "scamming" are what an admin who blocks "scam" asked for, and "scamper" is not. */
function isFormOf(stem: string, word: string): boolean {
  const bases = [stem, stem + stem.slice(-1), stem.replace(/e$/, ''), stem.replace(/y$/, 'i')];
  return word === stem || bases.some((base) => word.startsWith(base) && ENDING.test(word.slice(base.length)));
}

/** Only those that every font draws, and that look different from the word. */
function sampleDisguises(stem: string, filter: Filter): string[] {
  const drawable = (sample: string) =>
    [...sample].every((char) => /[ -~À-ž]/.test(char) || stem.includes(char));
  return [...new Set(disguise(stem, { seed: 1, count: SHOWN_DISGUISES * 20 }))]
    .filter((sample) => drawable(sample) && !sample.toLowerCase().includes(stem) && filter.test(sample))
    .slice(0, SHOWN_DISGUISES);
}

/** What each entry would catch and what it would cost, found by running the real filter. */
export async function previewWords(entries: string[], allow: string[]): Promise<WordPreview[]> {
  const words = normaliseWords(entries);
  if (!words.length) return [];
  checkCompiles(words);
  const filter = createFilter({ words, allow, builtIn: false });
  const blocked = new Map(words.map((word) => [word, new Set<string>()]));

  const { ORDINARY_WORDS } = await import('./ordinary-words.generated');
  for (const [index, ordinary] of ORDINARY_WORDS.split(' ').entries()) {
    if (index % WORDS_PER_TURN === 0) await setImmediate();
    for (const { word } of filter.scan(ordinary)) blocked.get(word)?.add(ordinary);
  }

  return [...blocked].map(([word, found], index) => {
    const stem = word.replace(/^\*+|\*+$/g, '');
    const ordinary = [...found].filter((one) => !isFormOf(stem, one));
    return {
      word,
      disguises: index < DISGUISED_ENTRIES ? sampleDisguises(stem, filter) : [],
      ordinary: ordinary.slice(0, SHOWN_ORDINARY),
      ordinary_total: ordinary.length,
    };
  });
}
