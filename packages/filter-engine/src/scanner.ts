import { CAPACITY, MISS, TokenCache } from './cache';
import type { Purpose } from './match/finder';
import { type Matcher, textCells } from './match/matcher';
import { LONE, needsLook, openings, SUSPECT } from './match/summary';
import { type Finding, SPLIT } from './match/trail';
import { END, HIGH, LOW, TOKEN_SIZE, type Tokeniser, tokens } from './tokens';
import type { CacheStats } from './types';

/** Longer tokens rarely come twice, so they go straight to the matcher. */
const LONGEST_CACHED_TOKEN = 40;

/** Inspections beyond one for every so many cells are a surplus. */
const CELLS_PER_INSPECTION = 32;
/** At this surplus summaries are skipped, and at the next each token gets fewer steps. */
const CROWDED = 8;
const FLOODED = 32;

let sharedCache: TokenCache | undefined;

/** Called with what begins in one token. Returns true to end the scan. */
export type Sink = (findings: Finding[], text: string) => boolean;

/** The fast path: looks up each token, and hands the few that need it to the matcher. */
export class Scanner {
  private readonly cache: TokenCache | undefined;
  private tokens = 0;
  private misses = 0;
  /** The first cell not yet handed to the matcher, or -1 until the text has been folded. */
  private cursor = -1;
  private inspections = 0;
  /** `SUSPECT` while so many tokens need inspecting that summarising a token would only mean walking it twice. */
  private suspicion = 0;
  // What `learn` found.
  private summary = 0;
  private opens = 0;

  constructor(
    private readonly matcher: Matcher,
    private readonly tokeniser: Tokeniser,
    cached: boolean,
  ) {
    if (cached) sharedCache ??= new TokenCache();
    this.cache = cached ? sharedCache : undefined;
  }

  scan(text: string, sink: Sink): void {
    const { cache, tokeniser } = this;
    cache?.tick();
    this.cursor = -1;
    this.inspections = this.suspicion = 0;
    let previous = 0;
    let previousEnd = 0;

    for (let from = 0, to = 0; from < text.length; from = to) {
      to = tokeniser.endOfBatch(text, from);
      const filled = tokeniser.read(text, from, to);
      for (let token = 0; token < filled; token += TOKEN_SIZE) {
        const high = tokens[token + HIGH];
        const low = tokens[token + LOW] | 1;
        const end = tokens[token + END];
        const place = cache === undefined ? MISS : cache.find(high, low);
        let summary: number;
        let opens: number;
        if (cache === undefined || place === MISS) {
          this.learn(text, tokeniser.nextStart(text, previousEnd), end, high, low);
          ({ summary, opens } = this);
        } else {
          summary = cache.summary(place);
          opens = cache.openings(place);
        }
        // `SUSPECT` is the bit below `KNOWN`.
        summary |= this.suspicion & ~(summary >> 1);
        if (
          needsLook(previous, summary, opens) &&
          this.look(text, previous, previousEnd, summary, opens, end, sink)
        ) {
          this.tokens += token / TOKEN_SIZE + 1;
          return;
        }
        previous = summary;
        previousEnd = end;
      }
      this.tokens += filled / TOKEN_SIZE;
    }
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

  private learn(text: string, start: number, end: number, high: number, low: number): void {
    const lone = isLone(text, start, end) ? LONE : 0;
    const summary =
      end - start > LONGEST_CACHED_TOKEN
        ? undefined
        : this.matcher.summarise(text, start, end, this.suspicion !== 0);
    this.misses++;
    this.summary = (summary ?? SUSPECT) | lone;
    this.opens = openings(text, start) | lone;
    if (summary !== undefined) this.cache?.set(high, low, this.summary, this.opens);
  }

  /** Inspects a token if it is suspect, and the one before if an entry may run on from it. */
  private look(
    text: string,
    previous: number,
    previousEnd: number,
    summary: number,
    opens: number,
    end: number,
    sink: Sink,
  ): boolean {
    const { matcher, tokeniser } = this;
    const start = tokeniser.nextStart(text, previousEnd);
    if (needsLook(previous, summary & ~SUSPECT, opens)) {
      const previousStart = tokeniser.startOf(text, previousEnd);
      const joins =
        (previous & opens & LONE) !== 0 ||
        matcher.mayJoin(text, previousStart, previousEnd, start, previous, summary);
      if (joins && this.inspect(text, previousStart, previousEnd, 'joins', sink)) return true;
    }
    return (summary & SUSPECT) !== 0 && this.inspect(text, start, end, 'all', sink);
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
    const surplus = ++this.inspections - to / CELLS_PER_INSPECTION;
    this.matcher.find(from, to, findings, purpose, surplus > FLOODED);
    this.suspicion = surplus > CROWDED ? SUSPECT : 0;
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
