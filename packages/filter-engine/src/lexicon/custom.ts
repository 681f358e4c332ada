import { accentsOf } from '../normalize/accents';
import { foldEntry } from '../normalize/cells';
import type { Listed } from '../options';
import { SHORT_ENTRY } from '../thresholds';
import { SEVERITIES } from '../types';
import { Compounds } from './compounds';
import { type Entry, type Spelling, spellingOf } from './lexicon';
import { variantsOf, withoutPunctuation } from './variants';

/** The spellings of an admin's entries. Blank ones are skipped. `widen` lets in endings, compounds and look-alikes. */
export function* customSpellings(words: readonly Listed[], widen: boolean): Generator<Spelling> {
  for (const [rank, { word: listed, severity }] of words.entries()) {
    const word = listed.trim();
    const openStart = word.startsWith('*');
    const openEnd = word.endsWith('*');
    const body = word.slice(Number(openStart), openEnd ? -1 : undefined);
    const key = foldEntry(body);
    if (key === '') continue;

    // A wildcard says exactly where letters may be added, so nothing more is guessed.
    const plain = widen && !openStart && !openEnd && /^[a-z ]{3,}$/.test(key);
    const compounds = key.length < SHORT_ENTRY ? Compounds.partners : Compounds.words;
    const entry: Entry = {
      word,
      severity: severity ?? 'strong',
      level: SEVERITIES.indexOf(severity ?? 'severe'),
      category: 'custom',
      rank,
      oftenDisguised: true,
      compounds: plain ? compounds : Compounds.none,
      openStart,
      openEnd,
      accents: accentsOf(body),
    };

    // Without its accents, "pâté" is another word, which the safe words must be able to overrule.
    const losesAccents = plain && entry.accents !== '';
    yield spellingOf(entry, key, !losesAccents);
    if (plain) continue;
    for (const variant of new Set([withoutPunctuation(key), ...(widen ? variantsOf(key) : [])]))
      if (variant !== key) yield spellingOf(entry, variant, false);
  }
}
