import type { Severity } from '@profanity/filter-engine';
import { isAbove, LEVELS, tidyWord, truncate, type ViolationContext } from '../shared';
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
  severity: Severity;
  context: ViolationContext;
  exact: boolean;
}

type Hit = TextPart & { match: RuleMatch };

const NAMES: ViolationContext[] = ['nickname', 'webhook_name'];
const MAX_WORDS = 20;
const MAX_PIECES = 5;
const EMOJI_OPENING = /<a?:\w*$/;
/** Five excerpts, each doubled by escaping, fit one message of the log channel. */
const EXCERPT = { side: 60, match: 50 };

/** The match and the whole words around it, on one line. */
export function excerptOf({ text, match: { start, end } }: Hit): string {
  const [from, to] = [Math.max(0, start - EXCERPT.side), end + EXCERPT.side];
  const before = from > 0 ? text.slice(from, start).replace(/^\S*\s?/, '…') : text.slice(0, start);
  const after = to < text.length ? text.slice(end, to).replace(/\s?\S*$/, '…') : text.slice(end);
  return `${before}${truncate(text.slice(start, end), EXCERPT.match)}${after}`.replace(/\s+/g, ' ').trim();
}

interface Inspection {
  finding: Finding;
  matches: RuleMatch[];
  worst: Hit;
  /** For parts that were read as one text: the indexes of those that a match touches. */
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
  return summarise(hits);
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

/**
 * Scans the parts as one text, for words that touch at least `fewest` of them. Patterns are left out: an admin
 * wrote them for one message.
 */
export function* inspectJoined(
  matchers: Matchers,
  parts: readonly TextPart[],
  fewest: number,
): Sliced<Inspection | undefined> {
  const text = parts.map((part) => part.text).join(' ');
  const hits: Hit[] = [];
  const involved = new Set<number>();
  for (const match of yield* scan(matchers, text, { patterns: [] })) {
    let end = -1;
    const touched = [...parts.entries()].filter(([, part]) => {
      end += part.text.length + 1;
      return match.start < end && end - part.text.length < match.end;
    });
    if (!touched[0] || touched.length < fewest) continue;
    hits.push({ context: touched[0][1].context, text, match });
    for (const [index] of touched) involved.add(index);
  }
  const found = summarise(hits);
  return found && { ...found, involved: [...involved] };
}

function summarise(hits: Hit[]): Inspection | undefined {
  const [first] = hits;
  if (!first) return undefined;
  const worst = hits.reduce((a, b) => (isAbove(b.match.severity, a.match.severity) ? b : a));
  const finding: Finding = {
    words: [...new Set(hits.map(({ match }) => match.word))].slice(0, MAX_WORDS),
    severity: worst.match.severity,
    context: EMOJI_OPENING.test(first.text.slice(0, first.match.start)) ? 'emoji' : first.context,
    exact: hits.every(({ text, match }) => tidyWord(text.slice(match.start, match.end)) === match.word),
  };
  return { finding, matches: hits.map(({ match }) => match), worst };
}
