import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createFilter } from '@profanity/filter-engine';
import Benchmark from 'benchmark';
import { ORDINARY_WORDS } from '../../packages/core/src/preview/ordinary-words.generated';
import { readSamples } from '../accuracy/corpora';
import { ENGINE, FILTERS, type Test, versionOf } from '../filters';
import { markdownTable, round, saveResults } from '../results';
import { syntheticMessages } from './messages';
import { median, worstCase } from './worst-case';

const TURNS = 5;

const folder = process.argv[2] ?? process.env.CORPORA_DIR;
const source = folder ? 'Reddit comments' : 'generated messages';

function loadMessages(): string[] {
  if (!folder) return syntheticMessages(ORDINARY_WORDS.split(' '), 25_000);
  try {
    return readSamples(resolve(process.env.INIT_CWD ?? '.', folder), 'allow-reddit').map(({ text }) => text);
  } catch (error) {
    console.error((error as Error).message);
    process.exit(2);
  }
}

const messages = loadMessages();

/** The microseconds that a message took, in each of a second's passes over them all. */
function sample(name: string, next: () => Test): number[] {
  const benchmark = new Benchmark(
    name,
    () => {
      const test = next();
      let flagged = 0;
      for (const message of messages) if (test(message)) flagged++;
      return flagged;
    },
    { maxTime: 1, minSamples: 2 },
  ).run();
  if (benchmark.error) throw benchmark.error;
  return benchmark.stats.sample.map((seconds) => (seconds * 1e6) / messages.length);
}

/** What a filter that has been running for a while takes: it learns from half the messages and is timed on the rest. */
function sampleOnceRunning(): number[] {
  const [earlier, later] = [messages.slice(0, messages.length >> 1), messages.slice(messages.length >> 1)];
  return Array.from({ length: 9 }, () => {
    const { test } = createFilter();
    for (const message of earlier) test(message);
    const start = performance.now();
    for (const message of later) test(message);
    return ((performance.now() - start) * 1000) / later.length;
  });
}

function footprint() {
  const script = fileURLToPath(new URL('footprint.mjs', import.meta.url));
  const runs = Array.from({ length: 21 }, () =>
    JSON.parse(execFileSync(process.execPath, ['--expose-gc', script], { encoding: 'utf8' })),
  );
  const typical = (key: string) => round(median(runs.map((run) => run[key])));
  return {
    startMs: typical('startMs'),
    startMegabytes: typical('startMegabytes'),
    thousandFiltersMegabytes: typical('thousandFiltersMegabytes'),
  };
}

const contenders: { name: string; next: () => Test; samples: number[] }[] = [];
for (const [name, load] of Object.entries(FILTERS)) {
  const create = await load();
  const kept = create();
  // A new filter has an empty cache, so no pass gains from the one before. The others keep no cache.
  contenders.push({ name, next: name === ENGINE ? create : () => kept, samples: [] });
}
const running: number[] = [];
// They take turns, so that a machine whose speed drifts treats all alike.
for (let turn = 0; turn < TURNS; turn++) {
  for (const { name, next, samples } of contenders) samples.push(...sample(name, next));
  running.push(...sampleOnceRunning());
}
const times = contenders.map(({ name, samples }) => [name, median(samples)] as const);
const ours = times[0]?.[1] as number;
const filters = times.map(([filter, time]) => ({
  filter,
  version: versionOf(filter),
  microsecondsPerMessage: round(time),
  ratio: round(time / ours),
}));

const fresh = createFilter();
for (const message of messages) fresh.test(message);
const worst = worstCase();
const summary = {
  microsecondsPerMessage: round(ours),
  microsecondsOnceRunning: round(median(running)),
  worstCaseMs: round(worst.ms),
  tenfoldTextRatio: round(worst.tenfoldRatio),
  cacheHitPercent: round(100 * fresh.cacheStats().hitRate),
  ...footprint(),
};

const length = Math.round(messages.join('').length / messages.length);
const speed = `${markdownTable(
  ['Filter', 'µs per message', 'Time against this engine'],
  filters.map((row) => [
    row.filter === ENGINE ? 'This engine' : `${row.filter} ${row.version}`,
    row.microsecondsPerMessage,
    `${row.ratio}×`,
  ]),
)}\n\nOne pass from an empty cache over ${messages.length.toLocaleString('en')} ${source} of ${length} characters on average.`;
const limits = markdownTable(
  ['Measure', 'Result'],
  [
    [
      `Slowest hostile message of 4,000 characters, with 10,000 custom entries (${worst.message}; ${worst.list})`,
      `${summary.worstCaseMs} ms`,
    ],
    ['The same with ten times the text', `${summary.tenfoldTextRatio}× as long`],
    ['Import and first verdict', `${summary.startMs} ms, ${summary.startMegabytes} MB`],
    ['1,000 more filters of 100 custom words each', `${summary.thousandFiltersMegabytes} MB`],
    [
      'A message of the second half, once the filter has seen the first',
      `${summary.microsecondsOnceRunning} µs`,
    ],
    ['Tokens settled by the cache in one pass from empty', `${summary.cacheHitPercent}%`],
  ],
);
console.log(`${speed}\n\n${limits}`);

if (folder) {
  const sentence = `A typical message takes ${summary.microsecondsPerMessage} µs, and the slowest hostile one that we could write ${summary.worstCaseMs} ms.`;
  saveResults('speed', { summary, filters }, { speed, 'speed-limits': limits, 'speed-summary': sentence });
} else {
  console.log(
    '\nNot saved: the published figures are for real comments. Name a corpora folder to save them.',
  );
}
