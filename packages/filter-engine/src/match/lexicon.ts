import type { Steps } from '../steps';
import type { Match } from '../types';
import { Starts } from './starts';
import { Trie } from './trie';

/** What may touch an entry inside one word. Each level takes in those before it. */
export const Glue = {
  none: 0,
  /** The usual halves of an insult: "dumb" + "ass", "ass" + "face". */
  partners: 1,
  /** One whole word after it: "ass" + "blaster". */
  compounds: 2,
  /** Any everyday words. */
  words: 3,
  /** Anything after it. */
  leading: 4,
  anywhere: 5,
} as const;

export interface Entry extends Pick<Match, 'word' | 'severity' | 'category'> {
  /** Decides between entries that fit equally well, as for "f***". The lowest wins. */
  rank: number;
  /** Disguised often enough to be worth the boldest guesses. Every custom entry is. */
  prime: boolean;
  glue: number;
  /** A wildcard at that end. */
  openStart: boolean;
  openEnd: boolean;
}

/** One way to write an entry. */
export interface Spelling {
  /** Folded, with a space between the words of a phrase. */
  key: string;
  entry: Entry;
  /** The entry itself or a proper inflection, as opposed to a sound-alike, which a safe word overrules. */
  exact: boolean;
  /** Another spelling with the same key. */
  other: Spelling | undefined;
}

export interface Lexicon {
  /** The proper spellings of prime entries are marked. */
  trie: Trie<Spelling>;
  starts: Starts;
  /** Whether an entry can begin inside a safe word. */
  hasOpenStart: boolean;
}

export const isMarked = ({ entry, exact }: Spelling): boolean => exact && entry.prime;

export function* buildLexicon(spellings: Iterable<Spelling>): Steps<Lexicon> {
  const byKey = new Map<string, Spelling>();
  let hasOpenStart = false;
  for (const spelling of spellings) {
    const { key, entry, exact } = spelling;
    const known = byKey.get(key);
    let twin = known;
    while (twin && (twin.entry.openStart !== entry.openStart || twin.entry.openEnd !== entry.openEnd))
      twin = twin.other;
    if (!twin) {
      spelling.other = known;
      byKey.set(key, spelling);
    } else if (exact && !twin.exact) {
      twin.entry = entry;
      twin.exact = true;
    }
    hasOpenStart ||= entry.openStart;
    yield;
  }
  const trie = yield* Trie.fromMap(byKey, isMarked);
  return { trie, starts: new Starts(trie), hasOpenStart };
}
