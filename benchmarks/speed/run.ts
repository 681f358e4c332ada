import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createFilter } from '@profanity/filter-engine';
import { ORDINARY_WORDS } from '../../packages/core/src/lists/preview/ordinary-words.generated';
import { readSamples } from '../accuracy/corpora';
import { ENGINE, FILTERS, type Lists, type Test, versionOf } from '../filters';
import { markdownTable, round, saveResults } from '../results';
import { randomWords, syntheticMessages } from './messages';
import { emptyCache, pass } from './pass';
import { steadyTimer } from './steady';
import { median, worstCase } from './worst-case';

const TURNS = 15;
const SERVERS = 1000;
const WORDS_EACH = 20;
const FASTEST_PEER = '@2toad/profanity';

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

const half = messages.length >> 1;
const [earlier, later] = [messages.slice(0, half), messages.slice(half)];

/** The microseconds that a message takes from an empty cache, and once the cache has seen other messages. */
function sample(test: Test): { empty: number; running: number } {
  emptyCache();
  const first = pass(test, earlier);
  const running = pass(test, later);
  return { empty: (first + running) / 2, running };
}

/** Each message goes to the next of many filters, as in a bot that has one for each server. */
function inTurn(create: (lists: Lists) => Test): Test {
  const tests = Array.from({ length: SERVERS }, (_, seed) =>
    create({ words: randomWords(WORDS_EACH, seed) }),
  );
  let turn = 0;
  return (text) => (tests[turn++ % SERVERS] as Test)(text);
}

/** They take turns, so that a machine whose speed drifts treats all alike. */
function compare(tests: [filter: string, test: Test][]) {
  const turns = Array.from({ length: TURNS }, () => tests.map(([, test]) => sample(test)));
  const time = (index: number, kind: 'empty' | 'running') =>
    median(turns.map((turn) => turn[index]?.[kind] as number));
  const timers = tests.map(([, test]) => steadyTimer(test, messages));
  const steadyTurns = Array.from({ length: TURNS }, () => timers.map((timer) => timer()));
  const steadyTime = (index: number) => median(steadyTurns.map((turn) => turn[index] as number));
  return tests.map(([filter], index) => ({
    filter,
    version: versionOf(filter),
    microsecondsPerMessage: round(time(index, 'empty')),
    ratio: round(time(index, 'empty') / time(0, 'empty')),
    microsecondsOnceRunning: round(time(index, 'running')),
    ratioOnceRunning: round(time(index, 'running') / time(0, 'running')),
    microsecondsSteady: round(steadyTime(index)),
    ratioSteady: round(steadyTime(index) / steadyTime(0)),
  }));
}

function hitPercents() {
  emptyCache();
  const [first, second] = [createFilter(), createFilter()];
  pass(first.test, earlier);
  pass(second.test, later);
  const [before, after] = [first.cacheStats(), second.cacheStats()];
  const hits = before.hits + after.hits;
  return {
    cacheHitPercent: round((100 * hits) / (hits + before.misses + after.misses)),
    cacheHitPercentOnceRunning: round(100 * after.hitRate),
  };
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

const creators = await Promise.all(
  Object.entries(FILTERS).map(async ([name, load]) => [name, await load()] as const),
);
const filters = compare(creators.map(([name, create]) => [name, create()]));
const manyFilters = compare(
  creators
    .filter(([name]) => name === ENGINE || name === FASTEST_PEER)
    .map(([name, create]) => [name, inTurn(create)]),
);

const worst = worstCase();
const summary = {
  microsecondsPerMessage: filters[0]?.microsecondsPerMessage,
  microsecondsOnceRunning: filters[0]?.microsecondsOnceRunning,
  worstCaseMs: round(worst.ms),
  tenfoldTextRatio: round(worst.tenfoldRatio),
  ...hitPercents(),
  ...footprint(),
};

const table = (rows: typeof filters) =>
  markdownTable(
    ['Filter', 'From empty', 'Once running', 'Steady state'],
    rows.map((row) => [
      row.filter === ENGINE ? 'This engine' : `${row.filter} ${row.version}`,
      `${row.microsecondsPerMessage} µs (${row.ratio}×)`,
      `${row.microsecondsOnceRunning} µs (${row.ratioOnceRunning}×)`,
      `${row.microsecondsSteady} µs (${row.ratioSteady}×)`,
    ]),
  );
const length = Math.round(messages.join('').length / messages.length);
const speed = `${table(filters)}\n\nThe time for each of ${messages.length.toLocaleString('en')} ${source} of ${length} characters on average, and its ratio to this engine's: over one pass from an empty cache, over the second half of that pass, and when the same messages keep coming.`;
const many = table(manyFilters);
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
      'Tokens settled by the cache, from empty and once running',
      `${summary.cacheHitPercent}%, ${summary.cacheHitPercentOnceRunning}%`,
    ],
  ],
);
console.log(`${speed}\n\nWith ${SERVERS} filters:\n\n${many}\n\n${limits}`);

if (folder) {
  const sentence = `A typical message takes ${summary.microsecondsPerMessage} µs, and the slowest hostile one in the benchmark ${summary.worstCaseMs} ms.`;
  saveResults(
    'speed',
    { summary, filters, manyFilters },
    { speed, 'speed-many': many, 'speed-limits': limits, 'speed-summary': sentence },
  );
} else {
  console.log(
    '\nNot saved: the published figures are for real comments. Name a corpora folder to save them.',
  );
}
