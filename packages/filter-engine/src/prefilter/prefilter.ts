import type { Lexicon } from '../lexicon/lexicon';
import { ROOT } from '../lexicon/trie';
import type { Setup } from '../rules/context';
import type { CacheStats } from '../types';
import { CAPACITY, MISS, TokenCache } from './cache';
import {
  COMMON,
  CONTINUATIONS,
  LONE,
  openingOf,
  PHRASE,
  SAFE,
  SUSPECT,
  summarizeSafeWord,
  summarizeToken,
  suspectFrom,
} from './summary';
import { bufferFor, END, HIGH, LOW, START, TOKEN_SIZE, tokenize } from './tokens';

/** Longer tokens rarely come twice, so they are searched without being summarized first. */
const LONGEST_SUMMARIZED = 24;
// Once a token has been looked up, these take the place of its hashes.
const SUMMARY = HIGH;
const OPENING = LOW;

/** The tokens of a text in which one lexicon may match: the start and end of each, in a row. */
export type Suspects = number[] | undefined;

let sharedCache: TokenCache | undefined;

/** The fast path. It finds the few tokens in which a match may begin, so that the rest are never searched. */
export class Prefilter {
  private readonly cache: TokenCache | undefined;
  private readonly suspect: number;
  private tokens = bufferFor('');
  private filled = 0;
  private seen = 0;
  private misses = 0;

  /** Summaries are of `builtIn` whatever a filter selects, so that all filters can share them. */
  constructor(
    private readonly builtIn: Lexicon,
    private readonly setup: Setup,
    cached: boolean,
  ) {
    if (cached) sharedCache ??= new TokenCache();
    this.cache = cached ? sharedCache : undefined;
    this.suspect = suspectFrom(setup.selection.minLevel);
  }

  /** Looks up each token of a text. */
  read(text: string): void {
    const { cache } = this;
    const tokens = bufferFor(text);
    const filled = tokenize(text, tokens);
    cache?.tick();
    for (let token = TOKEN_SIZE; token < filled; token += TOKEN_SIZE) {
      const place = cache === undefined ? MISS : cache.find(tokens[token + HIGH], tokens[token + LOW] | 1);
      if (cache === undefined || place === MISS) this.learn(text, tokens, token);
      else {
        tokens[token + SUMMARY] = cache.summary(place);
        tokens[token + OPENING] = cache.opening(place);
      }
    }
    tokens[filled + OPENING] = 0;
    tokens[filled + START] = text.length;
    this.tokens = tokens;
    this.filled = filled;
    this.seen += filled / TOKEN_SIZE - 1;
  }

  /** For the text that was last read. */
  suspects(text: string, lexicon: Lexicon): Suspects {
    const { tokens, filled, suspect } = this;
    const custom = lexicon !== this.builtIn;
    let found: Suspects;
    for (let token = TOKEN_SIZE; token < filled; token += TOKEN_SIZE) {
      const summary = custom ? this.summarizeCustom(text, lexicon, token) : tokens[token + SUMMARY];
      const next = tokens[token + TOKEN_SIZE + OPENING];
      const runsOn = summary & next & CONTINUATIONS;
      if ((runsOn | (summary & suspect)) === 0) continue;
      const separate = tokens[token + OPENING] & next & COMMON && !(summary & PHRASE) && !(runsOn & LONE);
      if (separate && !(summary & suspect)) continue;
      found ??= [];
      found.push(tokens[token + START], tokens[token + TOKEN_SIZE + START]);
    }
    return found;
  }

  /** Gives back the memory that an unusually long text took. */
  release(): void {
    this.tokens = bufferFor('');
  }

  stats(): CacheStats {
    const { cache, seen, misses } = this;
    cache?.expire();
    const hits = seen - misses;
    return {
      hits,
      misses,
      hitRate: seen && hits / seen,
      size: cache?.size ?? 0,
      capacity: cache ? CAPACITY : 0,
    };
  }

  private learn(text: string, tokens: Int32Array, token: number): void {
    const [start, end] = [tokens[token + START], tokens[token + END]];
    const opening = openingOf(text, start, end, this.setup.dictionary);
    let summary = SUSPECT;
    if (opening & SAFE) summary = summarizeSafeWord(this.builtIn, text, start, end);
    else if (end - start <= LONGEST_SUMMARIZED)
      summary = summarizeToken(this.builtIn, text.slice(start, end), this.setup);
    this.misses++;
    this.cache?.set(tokens[token + HIGH], tokens[token + LOW] | 1, summary, opening);
    tokens[token + SUMMARY] = summary;
    tokens[token + OPENING] = opening;
  }

  /** Nothing is cached for an admin's entries: a safe word is settled in a few steps, and any other token is searched. */
  private summarizeCustom(text: string, lexicon: Lexicon, token: number): number {
    const { tokens } = this;
    const end = tokens[token + END];
    if (!(tokens[token + OPENING] & SAFE)) return SUSPECT;
    // An entry may begin in the punctuation after a word: ":)".
    if (lexicon.trie.hasOtherChildren(ROOT) && (text.charCodeAt(end) > 32 || lexicon.trie.child(ROOT, 39)))
      return SUSPECT;
    return summarizeSafeWord(lexicon, text, tokens[token + START], end);
  }
}
