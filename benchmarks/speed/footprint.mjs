// Run by run.ts in a process of its own, as plain JavaScript so that no compiler shares its heap or its clock.

function megabytes() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

const empty = megabytes();
const start = performance.now();
const { createFilter } = await import('@profanity/filter-engine');
const first = createFilter();
if (!first.test('what the f.u.c.k is this')) throw new Error('The first verdict was wrong.');
const startMs = performance.now() - start;
const started = megabytes();

const word = () => Array.from({ length: 8 }, () => String.fromCharCode(97 + Math.random() * 26)).join('');
const filters = Array.from({ length: 1000 }, () =>
  createFilter({ words: Array.from({ length: 100 }, word) }),
);
for (const filter of filters) filter.scan(`some ordinary words, then ${word()} and sh1t`);
const thousandFiltersMegabytes = megabytes() - started;

console.log(
  JSON.stringify({
    startMs,
    startMegabytes: started - empty,
    thousandFiltersMegabytes,
    filters: filters.length,
  }),
);
