import { foldEntry } from '../normalize/cells';
import { withLatinTwins } from '../normalize/look-alikes';
import type { Listed } from '../options';
import { lazyPattern } from '../pattern';
import { SHORT_ENTRY } from '../thresholds';
import { SEVERITIES } from '../types';
import { Compounds } from './compounds';
import { type Entry, type Spelling, spellingOf } from './lexicon';

const MARKS = lazyPattern(String.raw`\p{M}`);
const INNER_HYPHENS = lazyPattern(String.raw`(?<=\p{L}{2})[-_](?=\p{L}{2})`, 'gu');
const INNER_APOSTROPHES = lazyPattern(String.raw`(?<=\p{L})'(?=\p{L})`, 'gu');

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
    };

    // Without its accents, "pâté" is another word, which the safe words must be able to overrule.
    const losesAccents = widen && plain && MARKS().test(body.normalize('NFD'));
    yield spellingOf(entry, key, !losesAccents);
    if (plain) continue;
    const spaced = key.replace(INNER_HYPHENS(), ' ').replace(INNER_APOSTROPHES(), '');
    if (spaced !== key) yield spellingOf(entry, spaced, false);
    if (widen && key.includes('ß')) yield spellingOf(entry, key.replaceAll('ß', 'ss'), false);
    const twinned = widen ? withLatinTwins(key) : key;
    if (twinned !== key) yield spellingOf(entry, twinned, false);
  }
}
