import type { WebClient } from '../../tests/support/web-client';
import { percentile, round } from '../results';
import { type Page, TIME_ZONE } from './pages';
import type { Memory } from './server';

const WARM_UPS = 3;
const LOADS = 40;
const BASELINE_RUNS = 2;
const MEGABYTE = 1024 * 1024;

async function timings(count: number, run: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    const started = performance.now();
    await run();
    times.push(performance.now() - started);
  }
  return times.sort((a, b) => a - b);
}

/** From the request to the last byte of the rendered page: session, guard, queries, React and compression. */
export async function measurePage(client: WebClient, page: Page) {
  async function load() {
    const response = await client.request(`/dashboard?${page.query}&tz=${TIME_ZONE}`);
    // An error screen or an empty table would be quick too.
    if (!/>member\d+</.test(await response.text())) throw new Error(`"${page.name}" showed no violations.`);
  }
  await timings(WARM_UPS, load);
  const times = await timings(LOADS, load);
  const baselineMs = percentile(await timings(BASELINE_RUNS, page.baseline), 1 / BASELINE_RUNS);
  const p50Ms = percentile(times, 0.5);
  return {
    page: page.name,
    p50Ms,
    p95Ms: percentile(times, 0.95),
    baselineMs,
    ratio: round(baselineMs / p50Ms),
  };
}

/** Downloads every row, and reads the server's memory before it and as each tenth goes by. */
export async function measureExport(
  client: WebClient,
  guildId: string,
  rows: number,
  memory: () => Promise<Memory>,
) {
  const samples = [await memory()];
  const started = performance.now();
  const reader = (
    await client.request(`/api/guild/${guildId}/logs/export?format=detailed-csv`)
  ).body?.getReader();
  let lines = 0;
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    for (let at = chunk.value.indexOf(0x0a); at >= 0; at = chunk.value.indexOf(0x0a, at + 1)) lines++;
    if (lines >= (rows * samples.length) / 10) samples.push(await memory());
  }
  if (lines !== rows + 1) throw new Error(`The export held ${lines - 1} of ${rows} rows.`);
  return {
    seconds: round((performance.now() - started) / 1000),
    fileMegabytes: round(bytes / MEGABYTE),
    heldMegabytes: samples.map(({ heldBytes }) => round(heldBytes / MEGABYTE)),
    residentMegabytes: samples.map(({ residentBytes }) => round(residentBytes / MEGABYTE)),
  };
}
