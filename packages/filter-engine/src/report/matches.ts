import type { Candidate } from '../rules/candidate';
import type { Doubt } from '../rules/doubts';
import { EDITS, SWAPPED } from '../search/transformations';
import { type Layer, type Match, SEVERITIES } from '../types';

const LAYERS: Layer[] = ['direct', 'variant', 'transposition', 'edit-distance'];

function layerOf(candidate: Candidate): Layer {
  if (candidate.has(EDITS)) return candidate.has(SWAPPED) ? 'transposition' : 'edit-distance';
  return candidate.direct ? 'direct' : 'variant';
}

/** A match spans the whole word in which the entry lies, in the text as it was typed. */
export function toMatch(candidate: Candidate, doubt: Doubt | undefined): Match {
  const { context, entry } = candidate;
  return {
    word: entry.word,
    start: context.view.typed(candidate.start)[0],
    end: context.view.typed(candidate.end - 1)[1],
    layer: layerOf(candidate),
    severity: candidate.severity,
    category: entry.category,
    confidence: doubt ? 'doubtful' : 'certain',
  };
}

/** The earliest first, then the longest, the most severe and the plainest. An admin's own entry wins a tie. */
const byPrecedence = (a: Match, b: Match) =>
  a.start - b.start ||
  b.end - a.end ||
  SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) ||
  LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer) ||
  Number(b.category === 'custom') - Number(a.category === 'custom');

/** In order. Of two that overlap, the later keeps only what the earlier leaves. */
function trimOverlaps<Found extends Match>(matches: Found[], text: string): Found[] {
  const kept: Found[] = [];
  let position = 0;
  for (const match of matches.sort(byPrecedence)) {
    if (match.end <= position) continue;
    if (match.start < position) {
      match.start = position;
      while (match.start < match.end - 1 && text[match.start] <= ' ') match.start++;
    }
    kept.push(match);
    position = match.end;
  }
  return kept;
}

export const isCertain = ({ confidence }: Match): boolean => confidence === 'certain';

/** The matches in order and apart. A doubtful one gives way to a certain one, so that a guess never hides firm evidence. */
export function withoutOverlaps<Found extends Match>(matches: Found[], text: string): Found[] {
  const certain = trimOverlaps(matches.filter(isCertain), text);
  const doubtful = trimOverlaps(
    matches.filter((match) => !isCertain(match)),
    text,
  );
  if (doubtful.length === 0) return certain;
  return [...certain, ...apartFrom(doubtful, certain)].sort((a, b) => a.start - b.start);
}

/** Those of `matches` that overlap none of `others`. Both are in order and without overlaps. */
export function apartFrom<Found extends Match>(matches: Found[], others: readonly Match[]): Found[] {
  let next = 0;
  return matches.filter(({ start, end }) => {
    while (next < others.length && others[next].end <= start) next++;
    return next === others.length || others[next].start >= end;
  });
}
