import { Dictionary, type DictionaryData } from './dictionary/dictionary';
import { formsOf } from './languages/forms';
import { type Language, languageOf, lookAlikesOf } from './languages/language';
import type { Pack } from './languages/pack';
import { builtInLexicon } from './lexicon/built-in';
import { buildLexicon, type Lexicon, type Spelling, spellingOf } from './lexicon/lexicon';
import { builtInSpellings } from './list/spellings';
import { foldEntry } from './normalize/cells';
import type { Steps } from './steps';

/** More than any list has entries, so that the languages rank one after another. */
const RANKS_PER_LANGUAGE = 10_000;

/** The built-in entries and the safe words of English and some packs. Filters with the same packs share one. */
export interface Vocabulary {
  /** Keeps its tokens apart from other vocabularies' in the cache. */
  salt: number;
  languages: readonly Language[];
  /** One trie for all of them, so that a text is searched once however many there are. */
  lexicon: Lexicon;
  dictionary: Dictionary;
}

const ids = new WeakMap<object, number>();
let lastId: number | undefined;

function idOf(data: object): number {
  if (!ids.has(data)) {
    lastId = (lastId ?? 0) + 1;
    ids.set(data, lastId);
  }
  return ids.get(data) as number;
}

interface Slot {
  salt: number;
  /** With packs it takes megabytes, so it lasts only as long as some filter uses it. */
  built?: WeakRef<Vocabulary>;
  /** Filters that are being built at the same time take turns at this. */
  building?: Steps<Vocabulary>;
}

const slots = new Map<string, Slot>();

function* spellingsOf(languages: Language[]): Generator<Spelling> {
  yield* builtInSpellings();
  for (const [index, language] of languages.entries())
    for (const { written, entry, exact } of formsOf(language, (index + 1) * RANKS_PER_LANGUAGE))
      yield spellingOf(entry, foldEntry(written), exact);
}

function* build(english: DictionaryData, packs: readonly Pack[], salt: number): Steps<Vocabulary> {
  const languages = packs.map(languageOf);
  const lexicon =
    packs.length > 0 ? yield* buildLexicon(spellingsOf(languages), lookAlikesOf(packs)) : builtInLexicon();
  const dictionary = new Dictionary(
    english,
    packs.map(({ words }) => words),
  );
  return { salt, languages, lexicon, dictionary };
}

export function* vocabularyOf(english: DictionaryData, packs: readonly Pack[]): Steps<Vocabulary> {
  const key = [english, ...packs].map(idOf).join();
  const slot = slots.get(key) ?? { salt: Math.imul(slots.size, 0x9e3779b1) };
  slots.set(key, slot);
  for (; ; yield) {
    const known = slot.built?.deref();
    if (known) return known;
    const building = slot.building ?? build(english, packs, slot.salt);
    slot.building = undefined;
    const step = building.next();
    if (step.done) slot.built = new WeakRef(step.value);
    else slot.building = building;
    if (step.done) return step.value;
  }
}
