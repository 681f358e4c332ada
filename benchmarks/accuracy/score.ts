import type { Lists, Test } from '../filters';
import { type Corpus, isHeldOut } from './corpus';

export interface Score {
  percent: number;
  /** Null for a set with no held-out half. */
  heldOutPercent: number | null;
}

const percentOf = (counted: boolean[]) =>
  Number(((100 * counted.filter(Boolean).length) / (counted.length || 1)).toFixed(2));

/** For each text, whether it was flagged or, in a labelled set, whether its verdict was right. */
export function outcomes({ goal, samples }: Corpus, create: (lists?: Lists) => Test): boolean[] {
  // The texts with no lists of their own go first, since one peer has a single, global list.
  const plain = create();
  const flagged = samples.map(({ text, words, allow }) => !words && !allow && plain(text));
  return samples.map(({ text, block, words, allow }, index) => {
    // In a set of disguises of given words, nothing else may be the reason for a match.
    const verdict =
      words || allow ? create({ words, allow, builtIn: goal === 'labelled' })(text) : flagged[index];
    return goal === 'labelled' ? verdict === block : verdict === true;
  });
}

export function score(corpus: Corpus, create: (lists?: Lists) => Test): Score {
  const { samples, split } = corpus;
  const counted = outcomes(corpus, create);
  const heldOut = split && samples.map(({ text }) => isHeldOut(text));
  return {
    percent: percentOf(counted),
    heldOutPercent: heldOut ? percentOf(counted.filter((_, index) => heldOut[index])) : null,
  };
}
