// Words that are made of several messages, or of several reactions.
import type { Confidence } from '@profanity/filter-engine';
import { ORDINARY_WORDS } from '../lists/preview/ordinary-words.generated';
import type { Sliced } from '../support/slices';
import { type Hit, type Inspection, summariseHits, type TextPart } from './inspect';
import { type Matchers, type RuleMatch, scan } from './scan';

const LETTER = /[\p{L}\p{N}]/u;

/** The ordinary words that begin so, the commonest first. */
function* wordsBeginning(letters: string): Generator<string> {
  for (
    let at = ORDINARY_WORDS.indexOf(` ${letters}`);
    at >= 0;
    at = ORDINARY_WORDS.indexOf(` ${letters}`, at + 1)
  ) {
    const end = ORDINARY_WORDS.indexOf(' ', at + 1);
    yield ORDINARY_WORDS.slice(at + 1, end < 0 ? undefined : end);
  }
}

/** A slow "a", "s", "s" may go on "e", "t". */
function mayBecomeInnocent({ filter }: Matchers, letters: string): boolean {
  for (const word of wordsBeginning(letters)) if (!filter.test(word)) return true;
  return false;
}

/** "ck" is nothing but a part of a word, while "hit" is a word and "s" a stray key. */
const isMeaningless = (piece: string) => piece.length > 1 && !ORDINARY_WORDS.includes(` ${piece} `);

function confidenceOf(matchers: Matchers, match: RuleMatch, typed: string, isLast: boolean): Confidence {
  const pieces = typed.toLowerCase().split(/\s+/);
  const joined = pieces.join('');
  // Letter emoji spell the entry.
  if (isLast && mayBecomeInnocent(matchers, /^[a-z]+$/.test(joined) ? joined : match.word)) return 'doubtful';
  if (match.confidence === 'certain' || !pieces.some(isMeaningless)) return match.confidence;
  return matchers.filter.scan(joined)[0]?.confidence ?? 'doubtful';
}

/**
 * Scans the parts as one text, for words that are made of at least `fewest` whole parts: "s" and "hit enter too
 * soon" make none. Patterns are left out, since an admin wrote them for one message.
 */
export function* inspectJoined(
  matchers: Matchers,
  parts: readonly TextPart[],
  fewest: number,
): Sliced<Inspection | undefined> {
  const text = parts.map((part) => part.text).join(' ');
  let next = 0;
  const spans = parts.map(({ context, text: { length } }, index) => {
    const start = next;
    next += length + 1;
    return { index, context, start, end: start + length };
  });

  const hits: Hit[] = [];
  const involved = new Set<number>();
  for (const match of yield* scan(matchers, text, { wordsOnly: true })) {
    const touched = spans.filter(({ start, end }) => match.start < end && start < match.end);
    const first = touched[0];
    const last = touched.at(-1);
    if (!first || !last || touched.length < fewest) continue;
    const leftOver = text.slice(first.start, match.start) + text.slice(match.end, last.end);
    if (touched.length > 1 && LETTER.test(leftOver)) continue;
    const typed = text.slice(match.start, match.end);
    const confidence =
      touched.length > 1 ? confidenceOf(matchers, match, typed, last === spans.at(-1)) : match.confidence;
    hits.push({ context: first.context, text, match: { ...match, confidence } });
    for (const { index } of touched) involved.add(index);
  }
  const found = summariseHits(hits);
  return found && { ...found, involved: [...involved] };
}
