import { PRODUCT_NAME } from '@bleep/core/shared';
import results from '../../../../benchmarks/results.json';

/** Absent until the load benchmark has been run. */
type Load = { cache: { statementsPerThousand: { fewerPercent: number } } };

// Bundled into the server's build, so an installed copy has its figures and the browser gets only these.
const { accuracy, speed, load }: typeof results & { load?: Load } = results;

const named = (filter: string) => (filter === '@profanity/filter-engine' ? PRODUCT_NAME : filter);

const disguises = (accuracy.sets.find(({ name }) => name === 'disguises')?.results ?? [])
  .map(({ filter, percent, heldOutPercent }) => ({
    filter: named(filter),
    percent: heldOutPercent ?? percent,
  }))
  .sort((a, b) => b.percent - a.percent);

export const HEADLINE = {
  detectionPercent: accuracy.summary.detectionPercent,
  falsePositivePercent: accuracy.summary.falsePositivePercent,
  messageMs: speed.summary.microsecondsPerMessage / 1000,
  worstCaseMs: speed.summary.worstCaseMs,
  safeWords: accuracy.safeWords.entries,
  disguises,
};

export type Headline = typeof HEADLINE;

/** Each test set's row: our share of flagged texts, and that of whichever other library did best there. */
function compare(goal: 'block' | 'allow') {
  return accuracy.sets
    .filter((set) => set.goal === goal)
    .map(({ name, texts, heldOutTexts, results }) => {
      // Where half of a set was kept unread while the rules were written, only that half counts.
      const [ours = 0, ...others] = results.map(({ percent, heldOutPercent }) => heldOutPercent ?? percent);
      const best = goal === 'block' ? Math.max(...others) : Math.min(...others);
      return { name, texts: heldOutTexts || texts, heldOut: heldOutTexts > 0, ours, best };
    });
}

/** For the sets whose flags were labelled: ours, and those of the other library with the fewest innocent ones. */
const innocent = accuracy.sets.flatMap(({ name, flags: [ours, ...others] }) => {
  const [best] = others.sort((a, b) => a.innocent - b.innocent);
  return ours && best ? [{ name, ours, best }] : [];
});

export const METHOD = {
  innocent,
  block: compare('block'),
  allow: compare('allow'),
  times: speed.filters.map(({ filter, microsecondsPerMessage }) => ({
    filter: named(filter),
    ms: microsecondsPerMessage / 1000,
  })),
  fewerQueriesPercent: load?.cache.statementsPerThousand.fewerPercent,
  cacheHitPercent: speed.summary.cacheHitPercent,
  megabytes: speed.summary.startMegabytes,
  machine: `${speed.measured.cpu}, ${speed.measured.cores} cores`,
};

export type Method = typeof METHOD;
