import type { Filter, LanguagePack } from '@profanity/filter-engine';
import { disguise } from '@profanity/filter-engine/disguise';
import {
  type Entries,
  HARMFUL_SHARE,
  type Impact,
  isHarmful,
  noEntries,
  type WordPreview,
  without,
  withoutWildcards,
} from '../../shared';
import { findHits, type Hits, shareOf, Tally, type Trial, thoseThatMatch, wordsHit } from './share';

const SHOWN_DISGUISES = 6;
const SHOWN_ORDINARY = 50;
/** The first entries of a list are previewed even if they are harmless, and get sample disguises. */
const LEADING_ENTRIES = 10;
/** Well under the limit, so that a repaired list does not sit on the edge of it. */
const REPAIRED_SHARE = HARMFUL_SHARE / 2;
const REPAIR_ROUNDS = 8;
const ENDING = /^(s|es|ed|ings?|ers?)$/;

/** "scams" and "scamming" are what an admin who blocks "scam" asked for, and "scamper" is not. */
function isFormOf(stem: string, word: string): boolean {
  const bases = [stem, stem + stem.slice(-1), stem.replace(/e$/, ''), stem.replace(/y$/, 'i')];
  return word === stem || bases.some((base) => word.startsWith(base) && ENDING.test(word.slice(base.length)));
}

/** Only those that every font draws, and that look different from the word. */
function sampleDisguises(stem: string, filter: Filter): string[] {
  const drawable = (sample: string) =>
    [...sample].every((char) => /[ -~À-ž]/.test(char) || stem.includes(char));
  return [...new Set(disguise(stem, { seed: 1, count: SHOWN_DISGUISES * 20 }))]
    .filter((sample) => drawable(sample) && !sample.toLowerCase().includes(stem) && filter.test(sample))
    .slice(0, SHOWN_DISGUISES);
}

function worstFirst(hits: Hits[]) {
  return hits
    .map((one) => ({ ...one, share: shareOf([one]) }))
    .sort((a, b) => b.share - a.share || b.words.length - a.words.length);
}

/** Keeps the mildest entries that fit, and looks again: an entry that goes may have hidden another's matches. */
function findRepair(entries: Trial, firstHits: Hits[]): Impact['repair'] {
  const remove = noEntries();
  let hits = firstHits;
  for (let round = 0; round < REPAIR_ROUNDS && shareOf(hits) > REPAIRED_SHARE; round++) {
    const kept = new Tally();
    const worst = worstFirst(hits)
      .reverse()
      .filter((one) => kept.add(one).share() > REPAIRED_SHARE);
    for (const { kind, word } of worst.reverse())
      remove[kind === 'word' ? 'custom_words' : 'patterns'].push(word);
    ({ hits } = findHits({
      ...entries,
      custom_words: without(entries.custom_words, remove.custom_words),
      patterns: without(entries.patterns, remove.patterns),
    }));
  }
  return { remove, ordinary_share: shareOf(hits) };
}

/**
 * What blocked words and patterns would do to ordinary chat under this allow list. `most` limits the previews
 * of those that match anything ordinary.
 */
export function findImpact(given: Entries, most: number, packs: LanguagePack[] = []): Impact {
  const first = given.custom_words.slice(0, LEADING_ENTRIES);
  const entries = {
    custom_words: [...new Set([...first, ...thoseThatMatch(given.custom_words, packs)])],
    allowed_words: thoseThatMatch(given.allowed_words, packs),
    patterns: given.patterns,
    packs,
  };
  const { hits, matchers } = findHits(entries);
  const leading = [
    ...first.map((word) => ({ word, kind: 'word' as const })),
    ...entries.patterns.slice(0, LEADING_ENTRIES).map((word) => ({ word, kind: 'pattern' as const })),
  ];
  const isIn = (list: Pick<Hits, 'word' | 'kind'>[], { word, kind }: Pick<Hits, 'word' | 'kind'>) =>
    list.some((other) => other.word === word && other.kind === kind);
  const harmless = leading
    .filter((one) => !isIn(hits, one))
    .map((one) => ({ ...one, words: [], messages: [], foreign: [], share: 0 }));

  const previews = [...worstFirst(hits).slice(0, most), ...harmless].map((one): WordPreview => {
    const { word, kind, share } = one;
    const stem = withoutWildcards(word);
    const ordinary = wordsHit(one).filter((hit) => !isFormOf(stem, hit));
    return {
      word,
      kind,
      ordinary_share: share,
      disguises: kind === 'word' && isIn(leading, one) ? sampleDisguises(stem, matchers.filter) : [],
      ordinary: ordinary.slice(0, SHOWN_ORDINARY),
      ordinary_total: ordinary.length,
    };
  });
  const total = { ordinary_share: shareOf(hits) };
  return { ...total, previews, repair: isHarmful(total) ? findRepair(entries, hits) : null };
}
