import type { Lists, Test } from '../filters';
import { type Corpus, isHeldOut } from './corpora';

export interface Score {
  percent: number;
  /** Null for a set with no held-out half. */
  heldOutPercent: number | null;
}

const percentOf = (counted: boolean[]) =>
  Number(((100 * counted.filter(Boolean).length) / (counted.length || 1)).toFixed(2));

export function score({ goal, samples, split }: Corpus, create: (lists?: Lists) => Test): Score {
  const plain = create();
  const counted = samples.map(({ text, block, words, allow }) =>
    goal === 'labelled' ? create({ words, allow })(text) === block : plain(text),
  );
  const heldOut = split && samples.map(({ text }) => isHeldOut(text));
  return {
    percent: percentOf(counted),
    heldOutPercent: heldOut ? percentOf(counted.filter((_, index) => heldOut[index])) : null,
  };
}
