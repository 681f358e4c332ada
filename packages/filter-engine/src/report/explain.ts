import { isSelected } from '../lexicon/lexicon';
import type { Candidate } from '../rules/candidate';
import { OPTION_RULES } from '../rules/options';
import type { Rule } from '../rules/rule';
import * as transformations from '../search/transformations';
import { FEW_LETTERS } from '../thresholds';
import type { Explanation, Match } from '../types';
import { apartFrom, toMatch, withoutOverlaps } from './matches';

/** A way in which a match may differ from its entry. */
interface Disguise {
  name: string;
  /** Completes "It is the entry with …". */
  change: string;
  /** A text that matches only through it. */
  example: string;
  applies(candidate: Candidate): boolean;
}

const { ADDED, DROPPED, JOINED, MASKED, REPEATED, REPLACED, RESPELLED, SPLIT, SUBSTITUTED, SWAPPED } =
  transformations;
const flagged = (name: string, flag: number, change: string, example: string): Disguise => ({
  name,
  change,
  example,
  applies: (c) => c.has(flag),
});

/** The first that applies names the match. */
export const DISGUISES: readonly Disguise[] = [
  flagged('swapped-letters', SWAPPED, 'two letters swapped', 'bicth'),
  flagged('added-letter', ADDED, 'a letter added', 'asshoale'),
  flagged('dropped-letter', DROPPED, 'a letter dropped', 'asshle'),
  flagged('replaced-letter', REPLACED, 'a letter replaced', 'njgger'),
  flagged('masked-letters', MASKED, 'letters hidden', 'b***h'),
  flagged('separators', SPLIT, 'separators between its letters', 'c.u.n.t'),
  flagged('look-alikes', SUBSTITUTED, 'digits, symbols or look-alikes for letters', '$h1t'),
  flagged('respelling', RESPELLED, 'one letter written for another', 'azzhole'),
  flagged('repeated-letters', REPEATED, 'letters repeated', 'shiiiit'),
  flagged('joined-phrase', JOINED, 'its spaces left out', 'killyourself'),
  { name: 'compound', change: 'other words attached', example: 'bigass', applies: (c) => c.compound },
  {
    name: 'wildcard',
    change: 'the letters that its wildcard allows',
    example: '',
    applies: (c) => c.partial,
  },
  {
    name: 'styled-letters',
    change: 'styled, accented or invisible characters',
    example: '𝓼𝓱𝓲𝓽',
    applies: (c) => !c.direct && c.decorated,
  },
  {
    name: 'other-spelling',
    change: 'another of its known spellings',
    example: 'biatch',
    applies: (c) => !c.direct && !c.spelling.exact,
  },
];

/** A match, or what would have been one, with the rule that decided. */
export type Decision = Match & Pick<Explanation, 'verdict' | 'rule' | 'reason'>;

export function explainMatch(candidate: Candidate): Decision {
  const match = toMatch(candidate);
  const { cells, wordFrom, wordTo } = candidate;
  const found = DISGUISES.filter(({ applies }) => applies(candidate));
  if (match.end - match.start > cells.end[wordTo - 1] - cells.start[wordFrom])
    found.push({
      name: 'markup-in-word',
      change: 'markup or escapes in it',
      example: '',
      applies: () => true,
    });
  const changes = found.map(({ change }) => change).join(', and ');
  const reason = changes ? `It is a listed word with ${changes}.` : 'It is a listed word, spelled plainly.';
  return { ...match, verdict: 'matched', rule: found[0]?.name ?? 'exact-spelling', reason };
}

/** Undefined unless a person might see the entry there: it is the whole word, or lies in it letter for letter. */
export function explainSpared(candidate: Candidate, rule: Rule): Decision | undefined {
  const { entry, key, context } = candidate;
  const wouldMatch = OPTION_RULES.includes(rule);
  const close =
    key.length >= FEW_LETTERS && (candidate.literal || (!candidate.partial && candidate.spelling.exact));
  if (rule.unreported || !(wouldMatch || (close && isSelected(entry, context.setup.selection)))) return;
  if (context.view.hidden && !wouldMatch && rule.name !== 'link') return;
  return { ...toMatch(candidate), verdict: 'spared', rule: rule.name, reason: rule.reason };
}

/** In order, with one decision for each stretch of text. */
export function listDecisions(matched: Decision[], spared: Decision[], text: string): Explanation[] {
  const matches = withoutOverlaps(matched, text);
  return [...matches, ...apartFrom(withoutOverlaps(spared, text), matches)]
    .sort((a, b) => a.start - b.start)
    .map(({ word, start, end, verdict, rule, reason }) => ({ word, start, end, verdict, rule, reason }));
}
