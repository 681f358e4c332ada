import type { Language } from '../languages/language';
import type { Group, Root } from '../list/root';
import type { LookAlikes } from '../normalize/look-alikes';
import { QUOTES } from '../prefilter/tokens';
import { SWAPPED } from '../search/transformations';
import type { Steps } from '../steps';
import { LONG_ENTRY, SHORTEST_EDITED } from '../thresholds';
import { type Match, SEVERITIES } from '../types';
import { Compounds } from './compounds';
import { Trie } from './trie';

export interface Entry extends Pick<Match, 'word' | 'severity' | 'category'> {
  /** The highest `minSeverity` at which it matches, as an index of `SEVERITIES`. */
  level: number;
  /** Decides between entries that fit equally well, as for "f***". The lowest wins. */
  rank: number;
  /** Worth the widest guesses. Every custom entry is. */
  oftenDisguised: boolean;
  compounds: number;
  /** A wildcard at that end. */
  openStart: boolean;
  openEnd: boolean;
  /** Those that an admin's entry is written with, as `accentsOf` gives them. */
  accents: string;
  /** None for English, and for an admin's entry. */
  language?: Language;
}

/** The entry of a root of a built-in list. */
export function entryOf(
  word: string,
  { oftenDisguised = false, compounds = word.length < LONG_ENTRY ? 'none' : 'partners' }: Root,
  { category, severity }: Group,
  rank: number,
  language?: Language,
): Entry {
  return {
    word,
    severity,
    category,
    level: SEVERITIES.indexOf(severity),
    rank,
    oftenDisguised,
    compounds: Compounds[compounds],
    openStart: false,
    openEnd: false,
    accents: '',
    language,
  };
}

/** One way to write an entry. */
export interface Spelling {
  /** Folded, with a space between the words of a phrase. */
  key: string;
  entry: Entry;
  /** The entry itself or a proper inflection, as opposed to a sound-alike, which a safe word overrules. */
  exact: boolean;
  /** Exact, or with only its ending written by ear: "f***in" is "fuckin", but "s*t" is not "sht". */
  maskable: boolean;
  /** The edits that it is long enough to bear. */
  edits: number;
  /** Another spelling with the same key. */
  other: Spelling | undefined;
  /** Where several entries differ only in their accents, one stands in the trie for all of these. */
  byAccents: Map<string, Spelling> | undefined;
}

/** Of the spellings that one stands for, that with these accents, or else itself. */
export const withAccents = (spelling: Spelling, accents: string): Spelling =>
  spelling.byAccents?.get(accents) ?? spelling;

/** A word that begins as its entry does. Swaps in "higger" or "foc this" spell anything. */
const isCloseSoundAlike = (key: string, word: string) => key[0] === word[0] && !key.includes(' ');

function shortestEdited(
  { word, category, oftenDisguised, compounds, language }: Entry,
  key: string,
  exact: boolean,
) {
  const isDistinctive = compounds === Compounds.anywhere && !language;
  if (!exact) return isDistinctive && isCloseSoundAlike(key, word) ? SHORTEST_EDITED.soundAlike : [];
  if (category === 'custom') {
    if (/[!-@]/.test(key)) return [];
    return /^[a-z ]+$/.test(key) ? SHORTEST_EDITED.custom : SHORTEST_EDITED.rare;
  }
  if (language) return oftenDisguised ? SHORTEST_EDITED.pack : [];
  if (!oftenDisguised) return SHORTEST_EDITED.rare;
  if (isDistinctive) return SHORTEST_EDITED.distinctive;
  return compounds >= Compounds.words ? SHORTEST_EDITED.oftenDisguised : SHORTEST_EDITED.ambiguous;
}

export function spellingOf(entry: Entry, key: string, exact: boolean, maskable = exact): Spelling {
  // An ending adds little: "shitters" is one letter from "shotters", "shutters" and "shifters".
  const whole = entry.category === 'custom' || entry.compounds === Compounds.anywhere;
  const length = whole ? key.length : Math.min(key.length, entry.word.length);
  let edits = 0;
  const shortest = shortestEdited(entry, key, exact);
  for (let edit = 0; edit < shortest.length; edit++) if (length >= shortest[edit]) edits |= SWAPPED << edit;
  return { key, entry, exact, maskable, edits, other: undefined, byAccents: undefined };
}

export interface Lexicon {
  /** The spellings that may be heavily masked are marked. */
  trie: Trie<Spelling>;
  /** Whether an entry can begin inside a safe word. */
  hasOpenStart: boolean;
  /** Whether its entries are an admin's. */
  isCustom: boolean;
  /** Whether an entry holds punctuation, which may lie beyond the end of a token. */
  hasPunctuation: boolean;
  /** Whether one begins with a mark that the prefilter leaves off its tokens. */
  opensWithQuote: boolean;
  /** For a character, the letters of other alphabets than the Latin that it may stand for. */
  lookAlikes: LookAlikes | undefined;
}

export const isMarked = (spelling: Spelling | undefined): boolean =>
  spelling !== undefined &&
  ((spelling.maskable && spelling.entry.oftenDisguised) || isMarked(spelling.other));

/** Of two entries with one spelling, the one that is spelled exactly so is kept. Then an admin's stricter grade. */
function outranks(a: Spelling, b: Spelling): boolean {
  if (a.exact !== b.exact || a.entry.category !== 'custom') return a.exact && !b.exact;
  const weight = ({ entry }: Spelling) => 3 * entry.level + SEVERITIES.indexOf(entry.severity);
  return weight(a) > weight(b);
}

const areTwins = (a: Entry, b: Entry) =>
  a.openStart === b.openStart &&
  a.openEnd === b.openEnd &&
  (a.accents === '') === (b.accents === '') &&
  a.language === b.language;

/** Puts a spelling where its twin is. */
function merge(spelling: Spelling, twin: Spelling): void {
  const { accents } = spelling.entry;
  if (twin.byAccents || accents !== twin.entry.accents) {
    twin.byAccents ??= new Map([[twin.entry.accents, { ...twin }]]);
    const same = twin.byAccents.get(accents);
    if (!same || outranks(spelling, same)) twin.byAccents.set(accents, spelling);
  }
  const { other, byAccents } = twin;
  if (outranks(spelling, twin)) Object.assign(twin, spelling, { other, byAccents });
}

export function* buildLexicon(spellings: Iterable<Spelling>, lookAlikes?: LookAlikes): Steps<Lexicon> {
  const byKey = new Map<string, Spelling>();
  let hasOpenStart = false;
  let isCustom = false;
  let hasPunctuation = false;
  let opensWithQuote = false;
  for (const spelling of spellings) {
    const { key, entry } = spelling;
    const known = byKey.get(key);
    let twin = known;
    while (twin && !areTwins(twin.entry, entry)) twin = twin.other;
    if (!twin) {
      spelling.other = known;
      byKey.set(key, spelling);
    } else merge(spelling, twin);
    hasOpenStart ||= entry.openStart;
    isCustom ||= entry.category === 'custom';
    hasPunctuation ||= /[!-/:-@“”]/.test(key);
    opensWithQuote ||= QUOTES.includes(key[0]);
    yield;
  }
  const keys = [...byKey.keys()].sort();
  const values = keys.map((key) => byKey.get(key) as Spelling);
  const trie = yield* Trie.build(keys, values, isMarked);
  return {
    trie,
    hasOpenStart,
    isCustom,
    hasPunctuation,
    opensWithQuote,
    lookAlikes: lookAlikes?.size ? lookAlikes : undefined,
  };
}
