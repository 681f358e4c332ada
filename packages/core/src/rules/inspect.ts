import type { Confidence, Severity } from '@profanity/filter-engine';
import {
  isAbove,
  LEVELS,
  LIMITS,
  type Spelling,
  tidyWord,
  truncate,
  type ViolationContext,
  withoutWildcards,
} from '../shared';
import type { Sliced } from '../support/slices';
import { type Matchers, type RuleMatch, scan } from './scan';
import { isAccident, readPieces } from './text-file';

export interface TextPart {
  context: ViolationContext;
  text: string;
}

/** All that is kept of an offending message. */
export interface Finding {
  words: string[];
  /** The named lists that they are on. */
  lists: string[];
  spellings: Spelling[];
  severity: Severity;
  /** Doubtful when every match is. */
  confidence: Confidence;
  context: ViolationContext;
  exact: boolean;
}

/** A match, and the text that it is in. */
export type Hit = TextPart & { match: RuleMatch };

const NAMES: ViolationContext[] = ['nickname', 'webhook_name'];
const MAX_WORDS = 20;
const MAX_PIECES = 5;
const EMOJI_OPENING = /<a?:\w*$/;
/** A link's address, a mention or a tag may stand inside a word, and is no part of it. */
const INNER_MARKUP = /\]\([^()]*\)|<[^<>]+>/g;
/** Five excerpts, each doubled by escaping, fit one message of the log channel. */
const EXCERPT = { side: 60, match: 50 };

/** The match and the whole words around it, on one line. */
export function excerptOf({ text, match: { start, end } }: Hit): string {
  const [from, to] = [Math.max(0, start - EXCERPT.side), end + EXCERPT.side];
  const before = from > 0 ? text.slice(from, start).replace(/^\S*\s?/, '…') : text.slice(0, start);
  const after = to < text.length ? text.slice(end, to).replace(/\s?\S*$/, '…') : text.slice(end);
  return `${before}${truncate(text.slice(start, end), EXCERPT.match)}${after}`.replace(/\s+/g, ' ').trim();
}

export interface Inspection {
  finding: Finding;
  hits: Hit[];
  /** For parts that were read as one text: the indexes of those that make up the words. */
  involved?: number[];
}

/** Scans the texts of one message, each alone. Undefined when they are clean. `allowed` is as for `scan`. */
export function* inspect(
  matchers: Matchers,
  parts: readonly TextPart[],
  allowed?: RuleMatch[],
): Sliced<Inspection | undefined> {
  const hits: Hit[] = [];
  for (const part of parts) {
    const isFile = part.context === 'file';
    if (isFile) yield;
    const method = NAMES.includes(part.context) ? 'scanName' : 'scan';
    for (const match of yield* scan(matchers, part.text, { allowed, method }))
      if (!isFile || !isAccident(part.text, match)) hits.push({ ...part, match });
  }
  return summariseHits(hits);
}

/** Pieces of the files that each show another blocked word, the gravest first. */
export function* findWorstPieces(matchers: Matchers, files: readonly Uint8Array[]): Sliced<TextPart[]> {
  const words = new Set<string>();
  const found: { text: string; rank: number }[] = [];
  for (const bytes of files) {
    for (const text of readPieces(bytes)) {
      const { finding } = (yield* inspect(matchers, [{ context: 'file', text }])) ?? {};
      if (!finding || finding.words.every((word) => words.has(word))) continue;
      for (const word of finding.words) words.add(word);
      found.push({ text, rank: LEVELS.indexOf(finding.severity) });
    }
  }
  const worst = found.sort((a, b) => b.rank - a.rank).slice(0, MAX_PIECES);
  // A copy, since a slice would keep its whole file in memory.
  return worst.map(({ text }) => ({ context: 'file', text: structuredClone(text) }));
}

export const isCertain = ({ match }: Hit) => match.confidence === 'certain';

/** Undefined when there are none. */
export const worstOf = (hits: readonly Hit[]) =>
  hits.reduce<Hit | undefined>(
    (a, b) => (!a || isAbove(b.match.severity, a.match.severity) ? b : a),
    undefined,
  );

export const typedOf = ({ text, match }: Hit) => text.slice(match.start, match.end);

/** None for a pattern or a wildcard, which can take in any text, such as a phone number or a link. */
function spellingsOf(hits: Hit[], words: string[]): Spelling[] {
  const spellings = new Map<string, Spelling>();
  for (const hit of hits) {
    const { word, layer } = hit.match;
    if (layer === 'pattern' || word !== withoutWildcards(word) || !words.includes(word)) continue;
    const typed = truncate(
      typedOf(hit).replace(INNER_MARKUP, '').replace(/\s+/g, ' '),
      LIMITS.spellingLength,
    );
    if (spellings.set(typed.toLowerCase(), { typed, word }).size === MAX_WORDS) break;
  }
  return [...spellings.values()];
}

export function summariseHits(hits: Hit[]): Inspection | undefined {
  const [first] = hits;
  const worst = worstOf(hits);
  if (!first || !worst) return undefined;
  const words = [...new Set(hits.map(({ match }) => match.word))].slice(0, MAX_WORDS);
  const finding: Finding = {
    words,
    lists: [...new Set(hits.flatMap(({ match }) => match.list ?? []))],
    spellings: spellingsOf(hits, words),
    severity: worst.match.severity,
    confidence: hits.some(isCertain) ? 'certain' : 'doubtful',
    context: EMOJI_OPENING.test(first.text.slice(0, first.match.start)) ? 'emoji' : first.context,
    exact: hits.every((hit) => tidyWord(typedOf(hit)) === hit.match.word),
  };
  return { finding, hits };
}
