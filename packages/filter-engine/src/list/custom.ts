import { type Entry, Glue, type Spelling } from '../match/lexicon';
import { foldEntry } from '../text/cells';
import { lazyPattern } from '../text/pattern';
import { withLatinTwins } from '../text/readings';

const MARKS = lazyPattern(String.raw`\p{M}`);
const INNER_HYPHENS = lazyPattern(String.raw`(?<=\p{L}{2})[-_](?=\p{L}{2})`, 'gu');
const INNER_APOSTROPHES = lazyPattern(String.raw`(?<=\p{L})'(?=\p{L})`, 'gu');

/** The spellings of an admin's entries. Blank ones are skipped. `widen` lets in endings, compounds and look-alikes. */
export function* customSpellings(words: readonly string[], widen: boolean): Generator<Spelling> {
  for (const [rank, listed] of words.entries()) {
    const word = listed.trim();
    const openStart = word.startsWith('*');
    const openEnd = word.endsWith('*');
    const body = word.slice(Number(openStart), openEnd ? -1 : undefined);
    const key = foldEntry(body);
    if (key === '') continue;

    // A wildcard says exactly where letters may be added, so nothing more is guessed.
    const plain = widen && !openStart && !openEnd && /^[a-z ]{3,}$/.test(key);
    const glue = !plain ? Glue.none : key.length > 3 ? Glue.words : Glue.partners;
    const entry: Entry = {
      word,
      severity: 'strong',
      category: 'custom',
      rank,
      prime: true,
      glue,
      openStart,
      openEnd,
    };
    const spelling = (text: string, exact: boolean): Spelling => ({
      key: text,
      entry,
      exact,
      other: undefined,
    });

    // Without its accents, "pâté" is another word, which the safe words must be able to overrule.
    const losesAccents = widen && plain && MARKS().test(body.normalize('NFD'));
    yield spelling(key, !losesAccents);
    if (plain) continue;
    const spaced = key.replace(INNER_HYPHENS(), ' ').replace(INNER_APOSTROPHES(), '');
    if (spaced !== key) yield spelling(spaced, false);
    const twinned = widen ? withLatinTwins(key) : key;
    if (twinned !== key) yield spelling(twinned, false);
  }
}
