import { CAPACITY, MISS, TokenCache } from './cache';
import type { Purpose } from './match/finder';
import { type Matcher, textCells } from './match/matcher';
import { KNOWN, mayContinue, openings, SUSPECT } from './match/summary';
import { type Finding, SPLIT } from './match/trail';
import type { CacheStats } from './types';

/** Longer tokens rarely come twice, so they go straight to the matcher. */
const LONGEST_CACHED_TOKEN = 40;

/** Each ASCII character in lower case, or zero if it ends a token. */
function tokenCharacters(punctuation: string): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => {
    const character = String.fromCharCode(code);
    return code <= 32 || punctuation.includes(character) ? 0 : character.toLowerCase().charCodeAt(0);
  });
}

/** Ending tokens at these lets "word", "word." and "word," share a place in the cache. */
export const PUNCTUATION = /[.,"]/;
const SPLIT_AT_PUNCTUATION = tokenCharacters('.,"');
const SPLIT_AT_SPACES = tokenCharacters('');

const randomSeed = () => (Math.random() * 2 ** 32) | 0;
let sharedCache: TokenCache | undefined;

/** Called with what begins in one token. Returns true to end the scan. */
export type Sink = (findings: Finding[], text: string) => boolean;

/** The fast path: one pass that hashes each token, and hands the few that need it to the matcher. */
export class Scanner {
  private readonly characters: Uint8Array;
  private readonly cache: TokenCache | undefined;
  private readonly highSeed = randomSeed();
  private readonly lowSeed = randomSeed();
  private tokens = 0;
  private misses = 0;
  /** The first cell not yet handed to the matcher, or -1 until the text has been folded. */
  private cursor = -1;

  /** `keepPunctuation` is for filters with an entry that has some in it. */
  constructor(
    private readonly matcher: Matcher,
    cached: boolean,
    keepPunctuation: boolean,
  ) {
    this.characters = keepPunctuation ? SPLIT_AT_SPACES : SPLIT_AT_PUNCTUATION;
    if (cached) sharedCache ??= new TokenCache();
    this.cache = cached ? sharedCache : undefined;
  }

  scan(text: string, sink: Sink): void {
    const { characters, cache, matcher, highSeed, lowSeed } = this;
    const { length } = text;
    cache?.tick();
    this.cursor = -1;
    let tokens = 0;
    let previous = 0;
    let previousStart = 0;
    let previousEnd = 0;
    // Two lone characters take up this many UTF-16 units at most. Only text outside ASCII needs more than two.
    let lonePair = 2;

    for (let at = 0; at < length; at++) {
      const start = at;
      let high = highSeed;
      let low = lowSeed;
      for (; at < length; at++) {
        let code = text.charCodeAt(at);
        if (code < 128) code = characters[code];
        else lonePair = 4;
        if (code === 0) break;
        high = Math.imul(high ^ code, 0x9e3779b1);
        low = Math.imul(((low << 13) | (low >>> 19)) + code, 0x5bd1e995);
      }
      if (at === start) continue;

      tokens++;
      low |= 1;
      let summary = cache === undefined ? MISS : cache.get(high, low);
      if (summary === MISS) summary = this.learn(text, start, at, high, low);

      if (mayContinue(previous, summary, text.charCodeAt(start))) {
        const opens = (previous & openings(text, start)) !== 0;
        const joins =
          opens && (!(summary & KNOWN) || matcher.mayJoin(text, previousStart, previousEnd, start, previous));
        if (joins && this.inspect(text, previousStart, previousEnd, 'joins', sink)) break;
      }
      // Lone characters may spell out a misspelling, which no summary foresees: "f c u k".
      if (at - start + previousEnd - previousStart <= lonePair && previousEnd > 0) {
        const spelled = isLone(text, start, at) && isLone(text, previousStart, previousEnd);
        if (spelled && this.inspect(text, previousStart, previousEnd, 'joins', sink)) break;
      }
      if (summary & SUSPECT && this.inspect(text, start, at, 'all', sink)) break;
      previous = summary;
      previousStart = start;
      previousEnd = at;
    }
    this.tokens += tokens;
  }

  stats(): CacheStats {
    const { cache, tokens, misses } = this;
    cache?.expire();
    const hits = tokens - misses;
    return {
      hits,
      misses,
      hitRate: tokens && hits / tokens,
      size: cache?.size ?? 0,
      capacity: cache ? CAPACITY : 0,
    };
  }

  private learn(text: string, start: number, end: number, high: number, low: number): number {
    this.misses++;
    if (end - start > LONGEST_CACHED_TOKEN) return SUSPECT;
    const summary = this.matcher.summarise(text, start, end);
    this.cache?.set(high, low, summary);
    return summary;
  }

  private inspect(text: string, start: number, end: number, purpose: Purpose, sink: Sink): boolean {
    if (this.cursor < 0) {
      textCells.read(text);
      this.cursor = 0;
    }
    let from = this.cursor;
    while (from < textCells.length && textCells.start[from] < start) from++;
    let to = from;
    while (to < textCells.length && textCells.start[to] < end) to++;
    this.cursor = to;
    if (from === to) return false;
    const findings: Finding[] = [];
    this.matcher.find(from, to, findings, purpose);
    // The letters of a spelled-out word are tokens too, and need no second look.
    for (const finding of findings)
      if (finding.liberties & SPLIT && finding.spelling.entry.prime)
        this.cursor = Math.max(this.cursor, finding.to - 1);
    return findings.length > 0 && sink(findings, text);
  }
}

/** One character, or one with an accent or in two UTF-16 units. */
const isLone = (text: string, start: number, end: number) =>
  end - start === 1 || (end - start === 2 && text.charCodeAt(start + 1) > 0x2ff);
