// Estimates the share of ordinary messages that some entries would block, by running the real filter over two
// samples. Word frequencies know rare words, and the sample of chat knows phrases, punctuation, numbers and links.
// Each of the server's other languages adds a list of its commonest words.
import { createFilter, type LanguagePack } from '@profanity/filter-engine';
import { Pattern } from '../../rules/patterns';
import { type Matchers, scan } from '../../rules/scan';
import { type Entries, noEntries, type WordPreview } from '../../shared';
import { runAtOnce } from '../../support/slices';
import { LANGUAGE_WORDS } from './language-words.generated';
import { ORDINARY_CHAT, ORDINARY_COUNTS, OTHER_WORDS, TOTAL_COUNT } from './ordinary-usage.generated';
import { ORDINARY_WORDS } from './ordinary-words.generated';

const SHOWN_WORDS = ORDINARY_WORDS.split(' ');
const WORDS = [...SHOWN_WORDS, ...OTHER_WORDS.split(' ')];
const COUNTS = ORDINARY_COUNTS.split(' ').map(Number);
const CHAT = ORDINARY_CHAT.split('\n');
/** A pattern costs a pass of its own, so it is tried on the commonest words only. */
const WORDS_FOR_PATTERNS = 5_000;
/** A compiled list takes 16 bytes or more for each character. */
const CHARACTERS_AT_ONCE = 150_000;

/** Other languages' words come with a rank and no count. By Zipf's law, the commonest is about this share of all. */
const FIRST_WORD_SHARE = 0.08;

/** How many of the sample's messages have each number of words. */
const LENGTHS: number[] = [];
for (const { length } of CHAT.map((message) => message.split(' ')))
  LENGTHS[length] = (LENGTHS[length] ?? 0) + 1;

/** What one entry matched, as places in the samples. */
export interface Hits {
  word: string;
  kind: WordPreview['kind'];
  words: number[];
  messages: number[];
  foreign: ForeignWord[];
}

interface ForeignWord {
  code: string;
  text: string;
  rank: number;
}

/** Entries, and the packs of the server that they are for. */
export type Trial = Entries & { packs: LanguagePack[] };

export const wordsHit = ({ words, foreign }: Hits) => [
  ...new Set([...foreign.map(({ text }) => text), ...words.flatMap((index) => SHOWN_WORDS[index] ?? [])]),
];

/**
 * Of a list too long to compile in little memory, the entries that match anything in the samples. It is tried a
 * part at a time, and few entries of a long list match.
 */
export function thoseThatMatch(entries: string[], packs: LanguagePack[]): string[] {
  const parts = Math.ceil(entries.reduce((sum, entry) => sum + entry.length, 0) / CHARACTERS_AT_ONCE);
  if (parts < 2) return entries;
  return Array.from({ length: parts }, (_, part) => {
    const custom_words = entries.filter((_, index) => index % parts === part);
    return findHits({ ...noEntries(), custom_words, packs }).hits.map(({ word }) => word);
  }).flat();
}

/** The entries that match anything ordinary. Of two that match the same text, the filter reports one. */
export function findHits({ custom_words, allowed_words, patterns, packs }: Trial): {
  hits: Hits[];
  matchers: Matchers;
} {
  const filter = createFilter({
    words: custom_words,
    allow: allowed_words,
    builtIn: false,
    languages: packs,
  });
  const matchers = {
    filter,
    allowed_words,
    compiledPatterns: patterns.map((source) => new Pattern(source)),
    named: [],
  };
  const wordsOnly = { ...matchers, compiledPatterns: [] };
  const found = new Map<string, Hits>();

  /** The hits of each entry that matches a text. */
  function hitsOf(text: string, using: Matchers): Set<Hits> {
    const matching = runAtOnce(scan(using, text)).map(({ word, layer }) => {
      const kind = layer === 'pattern' ? layer : 'word';
      const hits = found.get(`${kind} ${word}`) ?? { word, kind, words: [], messages: [], foreign: [] };
      found.set(`${kind} ${word}`, hits);
      return hits;
    });
    return new Set(matching);
  }
  for (const [index, message] of CHAT.entries())
    for (const hits of hitsOf(message, matchers)) hits.messages.push(index);
  for (const [index, word] of (custom_words.length ? WORDS : WORDS.slice(0, WORDS_FOR_PATTERNS)).entries())
    for (const hits of hitsOf(word, index < WORDS_FOR_PATTERNS ? matchers : wordsOnly))
      hits.words.push(index);
  for (const { code } of packs)
    for (const [rank, text] of (LANGUAGE_WORDS[code]?.split(' ') ?? []).entries())
      for (const hits of hitsOf(text, wordsOnly)) hits.foreign.push({ code, text, rank });
  return { hits: [...found.values()], matchers };
}

/** Adds entries up, counting a message or word once however many of them match it. */
export class Tally {
  private readonly words = new Set<number>();
  private readonly messages = new Set<number>();
  private count = 0;
  private readonly foreign = new Set<string>();
  private readonly foreignShares: Record<string, number> = {};

  add({ kind, words, messages, foreign }: Hits): this {
    for (const { code, rank } of foreign) {
      if (this.foreign.has(code + rank)) continue;
      this.foreign.add(code + rank);
      this.foreignShares[code] = (this.foreignShares[code] ?? 0) + FIRST_WORD_SHARE / (rank + 1);
    }
    for (const index of messages) this.messages.add(index);
    // That ^\w{1,4}$ matches a lone word says nothing of the messages that hold the word.
    for (const index of kind === 'word' ? words : []) {
      if (!this.words.has(index)) this.count += COUNTS[index] ?? 0;
      this.words.add(index);
    }
    return this;
  }

  /** Each sample misses what only another knows, so the highest of their estimates is the best. */
  share(): number {
    const spared = 1 - Math.max(this.count / TOTAL_COUNT, ...Object.values(this.foreignShares));
    const byFrequency = LENGTHS.reduce((sum, messages, length) => sum + messages * (1 - spared ** length), 0);
    return Number((Math.max(byFrequency, this.messages.size) / CHAT.length).toPrecision(3));
  }
}

export const shareOf = (hits: Hits[]) => hits.reduce((tally, one) => tally.add(one), new Tally()).share();
