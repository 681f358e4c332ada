import { isSelected } from '../lexicon/grades';
import type { Candidate } from '../rules/candidate';
import type { Doubt } from '../rules/doubts';
import { OPTIONS } from '../rules/options';
import type { Rule } from '../rules/rule';
import * as T from '../search/transformations';
import { FEW_LETTERS } from '../thresholds';
import type { Explanation, Match } from '../types';
import { apartFrom, toMatch, withoutOverlaps } from './matches';

/** A way in which a match may differ from its entry. `change` completes "It is a listed word with …". */
type Disguise = [name: string, change: string, example: string, applies: (candidate: Candidate) => boolean];

const spansMarkup = (c: Candidate) => {
  const { start, end } = toMatch(c, undefined);
  return end - start > c.end - c.start;
};

/** The first that applies names the match. */
export const DISGUISES: readonly Disguise[] = [
  ['swapped-letters', 'two letters swapped', 'bicth', (c) => c.has(T.SWAPPED)],
  ['added-letter', 'a letter added', 'asshoale', (c) => c.has(T.ADDED)],
  ['dropped-letter', 'a letter dropped', 'asshle', (c) => c.has(T.DROPPED)],
  ['replaced-letter', 'a letter replaced', 'njgger', (c) => c.has(T.REPLACED)],
  ['masked-letters', 'letters hidden', 'b***h', (c) => c.has(T.MASKED)],
  ['separators', 'separators between its letters', 'c.u.n.t', (c) => c.has(T.SPLIT)],
  ['look-alikes', 'digits, symbols or look-alikes for letters', '$h1t', (c) => c.has(T.SUBSTITUTED)],
  ['respelling', 'one letter written for another', 'pvssy', (c) => c.has(T.RESPELLED)],
  ['repeated-letters', 'letters repeated', 'shiiiit', (c) => c.has(T.REPEATED)],
  ['joined-phrase', 'its spaces left out', 'killyourself', (c) => c.has(T.JOINED)],
  ['compound', 'other letters attached', 'bigass', (c) => c.partial],
  ['styled-letters', 'styled, accented or invisible characters', '𝓼𝓱𝓲𝓽', (c) => !c.direct && c.styled],
  [
    'punctuated-phrase',
    'symbols between its words',
    'kill-yourself',
    (c) => !c.direct && !c.has(T.SPLIT | T.MASKED) && c.punctuated,
  ],
  ['other-spelling', 'another of its known spellings', 'biatch', (c) => !c.direct && !c.spelling.exact],
  ['markup-in-word', 'markup or escapes in it', '<b>sh</b>it', spansMarkup],
];

/** A match, or what would have been one, with the rule that decided. */
export type Decision = Match & Explanation;

export function explainMatch(candidate: Candidate, doubt: Doubt | undefined): Decision {
  const found = DISGUISES.filter(([, , , applies]) => applies(candidate));
  const changes = found.map(([, change]) => change).join(', and ');
  const disguise = changes ? `It is a listed word with ${changes}.` : 'It is a listed word, spelled plainly.';
  return {
    ...toMatch(candidate, doubt),
    verdict: 'matched',
    rule: found[0]?.[0] ?? 'exact-spelling',
    doubt: doubt?.name,
    reason: doubt ? `${disguise} ${doubt.reason}` : disguise,
  };
}

/** A doubtful match, for a filter that takes only certain ones. */
export const leftOut = (match: Decision): Decision => ({
  ...match,
  verdict: 'spared',
  rule: 'confidence',
  reason: `${match.reason} The filter is set to match only what is certain.`,
});

/** Nothing, unless a person might see the entry there: it is the whole word, or lies in it letter for letter. */
export function explainSpared(c: Candidate, { name, reason }: Rule): Decision[] {
  const close = c.literal ? c.key.length >= FEW_LETTERS : !c.partial && c.spelling.exact;
  const seen = close && !c.context.view.hidden && isSelected(c.entry, c.context.setup.selection, c.severity);
  return reason && (seen || name in OPTIONS)
    ? [{ ...toMatch(c, undefined), verdict: 'spared', rule: name, reason }]
    : [];
}

function toExplanation({
  word,
  start,
  end,
  verdict,
  rule,
  reason,
  confidence,
  doubt,
}: Decision): Explanation {
  const explanation: Explanation = { word, start, end, verdict, rule, reason };
  if (verdict === 'matched') explanation.confidence = confidence;
  if (doubt) explanation.doubt = doubt;
  return explanation;
}

/** In order, with one decision for each stretch of text. `matches` are in order and apart. */
export function listDecisions(matches: Decision[], spared: Decision[], text: string): Explanation[] {
  return [...matches, ...apartFrom(withoutOverlaps(spared, text), matches)]
    .sort((a, b) => a.start - b.start)
    .map(toExplanation);
}
