import type { Lexicon } from '../lexicon/lexicon';
import { GAP, ROOT } from '../lexicon/trie';
import { isLatin } from '../normalize/look-alikes';
import type { Setup } from '../rules/context';
import type { CacheStats } from '../types';
import { CAPACITY, MISS, TokenCache } from './cache';
import { CONTINUATIONS, LONE, MARKUP, openingOf, SAFE } from './opening';
import { SUSPECT, summarizeSafeWord, summarizeToken, suspectFrom } from './summary';
import { bufferFor, END, HIGH, LOW, START, TOKEN_SIZE, tokenize } from './tokens';

/** Longer tokens rarely come twice, so they are searched without being summarized first. */
const LONGEST_SUMMARIZED = 24;
/** So are the rest of a text that has had this many unknown tokens, where a summary would only double the work. */
const MOST_SUMMARIZED = 12;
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
  private searched = 0;
  private seen = 0;
  private misses = 0;

  /** Summaries are of `builtIn` whatever a filter selects, so that all filters with the same `salt` can share them. */
  constructor(
    private readonly builtIn: Lexicon,
    private readonly salt: number,
    private readonly setup: Setup,
    cached: boolean,
  ) {
    if (cached) sharedCache ??= new TokenCache();
    this.cache = cached ? sharedCache : undefined;
    const { minLevel, always, grades } = setup.selection;
    this.suspect = suspectFrom(always.length || grades?.size ? 0 : minLevel);
  }

  /** Looks up each token of a text, and returns whether one may hold markup. */
  read(text: string): boolean {
    const { cache, salt } = this;
    const tokens = bufferFor(text);
    const filled = tokenize(text, tokens);
    cache?.tick();
    this.searched = 0;
    let openings = 0;
    for (let token = TOKEN_SIZE; token < filled; token += TOKEN_SIZE) {
      const place =
        cache === undefined ? MISS : cache.find(tokens[token + HIGH] ^ salt, tokens[token + LOW] | 1);
      if (cache === undefined || place === MISS) this.learn(text, tokens, token);
      else {
        tokens[token + SUMMARY] = cache.table[place];
        tokens[token + OPENING] = cache.table[place + 1];
      }
      openings |= tokens[token + OPENING];
    }
    tokens[filled + OPENING] = 0;
    tokens[filled + START] = text.length;
    this.tokens = tokens;
    this.filled = filled;
    this.seen += filled / TOKEN_SIZE - 1;
    return (openings & MARKUP) !== 0;
  }

  /** For the text that was last read. */
  suspects(text: string, lexicon: Lexicon): Suspects {
    if (lexicon.opensWithQuote) return [0, text.length];
    const { tokens, filled, suspect } = this;
    const custom = lexicon !== this.builtIn;
    let found: Suspects;
    for (let token = TOKEN_SIZE; token < filled; token += TOKEN_SIZE) {
      const summary = custom ? this.summarizeCustom(text, lexicon, token) : tokens[token + SUMMARY];
      const runsOn = summary & tokens[token + TOKEN_SIZE + OPENING] & CONTINUATIONS;
      const isSuspect =
        summary & suspect || runsOn & LONE || (runsOn && this.mayRunOn(text, lexicon, token, ROOT));
      if (!isSuspect) continue;
      found ??= [];
      found.push(tokens[token + START], tokens[token + TOKEN_SIZE + START]);
    }
    return found;
  }

  /** A safe word matches only as it is spelled, and so does any piece of a word, so those must lead on from `node`. */
  private mayRunOn(text: string, lexicon: Lexicon, token: number, node: number): boolean {
    const { tokens } = this;
    const { trie } = lexicon;
    const opening = tokens[token + OPENING];
    if (node !== ROOT && !(trie.letters(node) & opening & ~LONE)) return false;
    if (lexicon.hasOpenStart || (!(opening & SAFE) && (node === ROOT || trie.key(node) === GAP))) return true;
    let reached = node;
    for (let at = tokens[token + START]; at < tokens[token + END]; at++) {
      const code = text.charCodeAt(at) | 32;
      if (!isLatin(code)) return true;
      reached = trie.child(reached, code);
      if (reached === ROOT) return false;
      if (
        trie.value(reached) &&
        (lexicon !== this.builtIn || (node !== ROOT && !isLatin(text.charCodeAt(at + 1) | 32)))
      )
        return true;
    }
    const gap = trie.gap(reached);
    const next = token + TOKEN_SIZE;
    return (
      this.mayRunOn(text, lexicon, next, reached) || (gap !== ROOT && this.mayRunOn(text, lexicon, next, gap))
    );
  }

  /** Gives back the memory that an unusually long text took. */
  release(): void {
    this.tokens = bufferFor('');
  }

  stats(): CacheStats {
    const { cache, seen, misses } = this;
    cache?.expire();
    const hits = seen - misses;
    const size = cache?.size ?? 0;
    return { hits, misses, hitRate: seen && hits / seen, size, capacity: cache ? CAPACITY : 0 };
  }

  private learn(text: string, tokens: Int32Array, token: number): void {
    const start = tokens[token + START];
    const end = tokens[token + END];
    const opening = openingOf(text, start, end, this.setup.dictionary);
    const summary =
      opening & SAFE
        ? summarizeSafeWord(this.builtIn, text, start, end)
        : this.search(this.builtIn, text, start, end);
    this.misses++;
    if (this.searched <= MOST_SUMMARIZED || opening & SAFE)
      this.cache?.set(tokens[token + HIGH] ^ this.salt, tokens[token + LOW] | 1, summary, opening);
    tokens[token + SUMMARY] = summary;
    tokens[token + OPENING] = opening;
  }

  /** Nothing is cached for an admin's entries. One may begin or end in the punctuation after a word: ":)". */
  private summarizeCustom(text: string, lexicon: Lexicon, token: number): number {
    const { tokens } = this;
    const start = tokens[token + START];
    let end = tokens[token + END];
    if (tokens[token + OPENING] & SAFE && !(lexicon.hasPunctuation && text.charCodeAt(end) > 32))
      return summarizeSafeWord(lexicon, text, start, end);
    while (text.charCodeAt(end) > 32) end++;
    return this.search(lexicon, text, start, end);
  }

  private search(lexicon: Lexicon, text: string, start: number, end: number): number {
    if (end - start > LONGEST_SUMMARIZED || ++this.searched > MOST_SUMMARIZED) return SUSPECT;
    return summarizeToken(lexicon, text.slice(start, end), this.setup.dictionary);
  }
}
