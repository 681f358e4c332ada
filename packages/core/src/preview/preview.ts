import { setImmediate } from 'node:timers/promises';
import { createFilter } from '@profanity/filter-engine';
import { disguise } from '@profanity/filter-engine/disguise';
import { checkCompiles } from '../config/edit';
import { normaliseWords, type WordPreview } from '../shared';

const SHOWN_DISGUISES = 6;
const SHOWN_ORDINARY = 50;
/** Entries past these are checked against ordinary words, but get no sample disguises. */
const DISGUISED_ENTRIES = 10;
const WORDS_PER_TURN = 2_000;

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
    // Blocking the word itself is what the admin asked for.
    found.delete(stem);
    const samples = index < DISGUISED_ENTRIES ? disguise(stem, { seed: 1, count: SHOWN_DISGUISES * 4 }) : [];
    // An invisible disguise would look like no disguise at all.
    const visible = samples.filter((sample) => !/[\p{Default_Ignorable_Code_Point}\p{Cc}]/u.test(sample));
    return {
      word,
      disguises: [...new Set(visible)].filter((sample) => filter.test(sample)).slice(0, SHOWN_DISGUISES),
      ordinary: [...found].slice(0, SHOWN_ORDINARY),
      ordinary_total: found.size,
    };
  });
}
