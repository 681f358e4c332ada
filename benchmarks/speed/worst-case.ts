import { createFilter } from '@profanity/filter-engine';
import { HOSTILE_LISTS, hostileMessages } from './hostile';

const LENGTH = 4000;
const WARM_UP = 4;
const TRIALS = 31;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;

interface Case {
  list: string;
  message: string;
}

export function worstCase(): Case & { ms: number; tenfoldRatio: number } {
  const lists = Object.entries(HOSTILE_LISTS).map(([list, words]) => ({
    list,
    words,
    filter: createFilter({ words }),
  }));
  let seed = 0;

  /** A full scan of each kind of message against each list, on text that is new to the filter. */
  function trial(length: number, only?: Case): (Case & { ms: number })[] {
    return lists
      .filter(({ list }) => !only || list === only.list)
      .flatMap(({ list, words, filter }) =>
        hostileMessages(words, length, ++seed)
          .filter(([message]) => !only || message === only.message)
          .map(([message, text]) => {
            const start = performance.now();
            filter.scan(text);
            return { list, message, ms: performance.now() - start };
          }),
      );
  }

  // The first trials leave the code compiled, as it is in any process that has met hostile text before.
  const trials = Array.from({ length: WARM_UP + TRIALS }, () => trial(LENGTH)).slice(WARM_UP);
  const worst = (trials[0] ?? [])
    .map((one, index) => ({ ...one, ms: median(trials.map((cases) => cases[index]?.ms as number)) }))
    .reduce((a, b) => (b.ms > a.ms ? b : a));
  const time = (length: number) => trial(length, worst)[0]?.ms as number;
  return {
    ...worst,
    tenfoldRatio: median(Array.from({ length: TRIALS }, () => time(LENGTH * 10) / time(LENGTH))),
  };
}
