import type { Candidate } from '../rules/candidate';
import { EDITS, SWAPPED } from '../search/transformations';
import { type Layer, type Match, SEVERITIES } from '../types';

const LAYERS: Layer[] = ['direct', 'variant', 'transposition', 'edit-distance'];

function layerOf(candidate: Candidate): Layer {
  if (candidate.has(EDITS)) return candidate.has(SWAPPED) ? 'transposition' : 'edit-distance';
  return candidate.direct ? 'direct' : 'variant';
}

/** A match spans the whole word in which the entry lies, in the text as it was typed. */
export function toMatch(candidate: Candidate): Match {
  const { cells, context, entry } = candidate;
  return {
    word: entry.word,
    start: context.view.typed(cells.start[candidate.wordFrom])[0],
    end: context.view.typed(cells.end[candidate.wordTo - 1] - 1)[1],
    layer: layerOf(candidate),
    severity: entry.severity,
    category: entry.category,
  };
}

/** The earliest first, then the longest, the most severe and the plainest. An admin's own entry wins a tie. */
const byPrecedence = (a: Match, b: Match) =>
  a.start - b.start ||
  b.end - a.end ||
  SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) ||
  LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer) ||
  Number(b.category === 'custom') - Number(a.category === 'custom');

/** The matches in order. Of two that overlap, the later keeps only what the earlier leaves. */
export function withoutOverlaps<Found extends Match>(matches: Found[], text: string): Found[] {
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

/** Those of `matches` that overlap none of `others`. Both are in order and without overlaps. */
export function apartFrom<Found extends Match>(matches: Found[], others: readonly Match[]): Found[] {
  let next = 0;
  return matches.filter(({ start, end }) => {
    while (next < others.length && others[next].end <= start) next++;
    return next === others.length || others[next].start >= end;
  });
}
