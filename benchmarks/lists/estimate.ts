// npm run bench:estimate -- <corpora folder>. Checks the preview's estimate against real comments.
import { readSamples } from '../accuracy/corpora';
import { isHeldOut } from '../accuracy/corpus';
import { markdownTable, percentile, round, saveResults } from '../results';
import { compare, NAMED_LISTS, randomLists } from './estimate-cases';

const [folder, flag] = process.argv.slice(2);
if (!folder) throw new Error('Name the corpora folder: npm run bench:estimate -- <folder> [--development]');
/** Work on the estimate looks at the other half, so that the published half stays unseen. */
const isDevelopment = flag === '--development';

const messages = readSamples(folder, 'allow-reddit')
  .map(({ text }) => text)
  .filter((text) => isHeldOut(text) !== isDevelopment);
const named = Object.entries(NAMED_LISTS).map(([name, entries]) => ({ name, ...compare(entries, messages) }));
const random = randomLists(200).map((entries) => compare(entries, messages));

// Below this a list matches too few comments for a ratio to mean anything.
const ratios = random
  .filter(({ measured }) => measured >= 0.005)
  .map(({ estimated, measured }) => estimated / measured)
  .sort((a, b) => a - b);
const missed = random.filter(({ asks, shouldAsk }) => shouldAsk && !asks);
const summary = {
  lists: random.length,
  harmful: random.filter(({ shouldAsk }) => shouldAsk).length,
  missed: missed.length,
  worstMissedPercent: round(100 * Math.max(0, ...missed.map(({ measured }) => measured))),
  askedNeedlessly: random.filter(({ asks, shouldAsk }) => asks && !shouldAsk).length,
  ratio: { low: percentile(ratios, 0.05), median: percentile(ratios, 0.5), high: percentile(ratios, 0.95) },
};
const lists = named.map(({ name, estimated, measured }) => ({
  name,
  estimatedPercent: round(100 * estimated),
  measuredPercent: round(100 * measured),
}));

const { ratio } = summary;
const table = markdownTable(
  ['Entries', 'Estimated, %', `Of ${messages.length.toLocaleString('en-US')} comments, %`],
  lists.map(({ name, estimatedPercent, measuredPercent }) => [name, estimatedPercent, measuredPercent]),
);
const estimate = `${table}

Of ${summary.lists} seeded random lists, ${summary.harmful} block more than 2% of the comments. The preview asks about all but ${summary.missed} of them (the worst of which blocks ${summary.worstMissedPercent}%), and about ${summary.askedNeedlessly} of the others. Where a list blocks at least 0.5%, the estimate is ${ratio.median} times the measured share at the median, and ${ratio.low} to ${ratio.high} times for nine lists in ten.`;
console.log(estimate);
if (!isDevelopment)
  saveResults('estimate', { comments: messages.length, named: lists, summary }, { estimate });
