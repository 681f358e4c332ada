import { createFilter } from '@profanity/filter-engine';
import { HOSTILE_LISTS, hostileMessages } from './hostile';

const LENGTH = 4000;
const TRIALS = 7;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;

export interface Case {
  list: string;
  message: string;
  ms: number;
}

/** The median time of a full scan for each kind of hostile message, each trial on text that is new to the filter. */
export function timeHostile(list: string, length = LENGTH, only?: string): Case[] {
  const words = HOSTILE_LISTS[list] as string[];
  const filter = createFilter({ words });
  const times = new Map<string, number[]>();
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const [message, text] of hostileMessages(words, length, trial + length)) {
      if (only && message !== only) continue;
      const start = performance.now();
      filter.scan(text);
      times.set(message, [...(times.get(message) ?? []), performance.now() - start]);
    }
  }
  return [...times].map(([message, trials]) => ({ list, message, ms: median(trials) }));
}

export function worstCase(): Case & { tenfoldRatio: number } {
  // A first round leaves the code compiled, as it is in any process that has met hostile text before.
  for (const list of Object.keys(HOSTILE_LISTS)) timeHostile(list, LENGTH / 2);
  const cases = Object.keys(HOSTILE_LISTS).flatMap((list) => timeHostile(list));
  const worst = cases.reduce((a, b) => (b.ms > a.ms ? b : a));
  // Long and short take turns, so that a machine whose speed drifts treats both alike.
  const time = (length: number) => (timeHostile(worst.list, length, worst.message)[0] as Case).ms;
  return {
    ...worst,
    tenfoldRatio: median(Array.from({ length: 5 }, () => time(LENGTH * 10) / time(LENGTH))),
  };
}
