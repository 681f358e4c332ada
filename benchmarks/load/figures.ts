import { formatCount } from '@bleep/core';
import { markdownTable, percentile, round } from '../results';
import type { Run } from './discord';
import type { Reading } from './protocol';

type Timing = Pick<Run, 'messages' | 'seconds' | 'cpuSeconds'>;

type Measurements = Record<'flood' | 'steady' | 'uncached', Run> &
  Record<'bare' | 'clean', Timing> &
  Record<'afterOne' | 'afterTen', Reading>;

function percentiles(samples: number[]) {
  const sorted = samples.toSorted((a, b) => a - b);
  return { samples: sorted.length, p50: percentile(sorted, 0.5), p99: percentile(sorted, 0.99) };
}

export function totalOf(runs: Timing[]): Timing {
  const sum = (key: keyof Timing) => runs.reduce((total, run) => total + run[key], 0);
  return { messages: sum('messages'), seconds: sum('seconds'), cpuSeconds: sum('cpuSeconds') };
}

const rateOf = ({ messages, seconds }: Timing) => messages / seconds;

const speedOf = ({ messages, seconds, cpuSeconds }: Timing) => ({
  messagesPerSecond: round(messages / seconds),
  cpuMicrosecondsPerMessage: round((cpuSeconds / messages) * 1e6),
  busyPercent: round((cpuSeconds / seconds) * 100),
});

const megabytes = ({ heapBytes, rssBytes }: Reading) => ({
  heap: round(heapBytes / 2 ** 20),
  rss: round(rssBytes / 2 ** 20),
});

export function summarise({ bare, flood, clean, steady, uncached, afterOne, afterTen }: Measurements) {
  const saving = (count: 'ruleReads' | 'statements') => {
    const [on, off] = [flood[count] / flood.messages, uncached[count] / uncached.messages];
    return {
      cached: round(on * 1000),
      uncached: round(off * 1000),
      fewerPercent: round((1 - on / off) * 100),
    };
  };
  const besideBare = (run: Timing) => ({
    ...speedOf(run),
    percentOfBare: round((rateOf(run) / rateOf(bare)) * 100),
  });
  return {
    throughput: {
      bare: speedOf(bare),
      bleep: speedOf(flood),
      cleanChat: besideBare(clean),
    },
    latencyMs: { toRequest: percentiles(steady.latenciesMs), roundTrip: percentiles(steady.roundTripsMs) },
    cache: {
      hitPercent: round((flood.hits / (flood.hits + flood.misses)) * 100),
      ruleReadsPerThousand: saving('ruleReads'),
      statementsPerThousand: saving('statements'),
    },
    megabytes: { afterOneRun: megabytes(afterOne), afterTenRuns: megabytes(afterTen) },
  };
}

export function describe(figures: ReturnType<typeof summarise> & { runMessages: number }): string {
  const { throughput, latencyMs, cache, megabytes, runMessages } = figures;
  const { bare, bleep, cleanChat } = throughput;
  const latency = ({ p50, p99 }: typeof latencyMs.toRequest) =>
    `${p50} ms median, ${p99} ms at the 99th percentile`;
  const saving = ({ cached, uncached, fewerPercent }: typeof cache.statementsPerThousand) => [
    `${formatCount(cached)}, or ${fewerPercent}% fewer`,
    `${formatCount(uncached)} with the cache off`,
  ];
  const memory = (kind: 'heap' | 'rss') => [
    `${megabytes.afterTenRuns[kind]} MB after ${formatCount(runMessages * 10)} messages`,
    `${megabytes.afterOneRun[kind]} MB after ${formatCount(runMessages)}`,
  ];
  const cpu = (client: typeof bare) =>
    `${client.cpuMicrosecondsPerMessage} µs (${client.busyPercent}% of a core)`;
  const speed = ({ messagesPerSecond, percentOfBare }: typeof cleanChat) => [
    `${formatCount(messagesPerSecond)}, or ${percentOfBare}%`,
    `${formatCount(bare.messagesPerSecond)} for bare discord.js`,
  ];
  return markdownTable(
    ['Measure', 'Bleep', 'Beside'],
    [
      ['Messages a second, none offensive', ...speed(cleanChat)],
      ['Processor time for a message, none offensive', cpu(cleanChat), `${cpu(bare)} for bare discord.js`],
      ['Processor time for a message, 5% offensive', cpu(bleep), ''],
      ['From receipt to the delete request', latency(latencyMs.toRequest), ''],
      ['From posting to deletion, as the sandbox sees it', latency(latencyMs.roundTrip), ''],
      ['Guild cache hits', `${cache.hitPercent}%`, ''],
      ['Reads of rules for 1,000 messages', ...saving(cache.ruleReadsPerThousand)],
      ['All SQL statements for 1,000 messages', ...saving(cache.statementsPerThousand)],
      ['Heap in use', ...memory('heap')],
      ['Resident memory', ...memory('rss')],
    ],
  );
}
