import type { BotState } from '@bleep/bot';
import type { Core, Health } from '@bleep/core';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';

export interface ProcessState {
  draining: boolean;
  invalidRequests(): number;
  /** Absent in a process that runs no bot. */
  bot: (() => BotState) | undefined;
}

/** This process's figures, read when scraped. No metric is labelled with a server or a member. */
export function createMetrics(
  core: Core,
  state: ProcessState,
  checkServices: () => Promise<Health>,
): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const counter = (name: string, help: string, read: () => number) =>
    new Counter({
      name: `bleep_${name}_total`,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  const gauge = (name: string, help: string, read: () => number | boolean | Promise<boolean>) =>
    new Gauge({
      name: `bleep_${name}`,
      help,
      registers,
      async collect() {
        this.set(Number(await read()));
      },
    });

  const now = core.status.counters;
  counter('messages_scanned', 'Messages judged.', () => now().messages.scanned);
  counter('messages_flagged', 'Messages that held a blocked word.', () => now().messages.flagged);
  counter('detection_seconds', 'Time spent judging messages.', () => now().messages.detectionMs / 1000);
  counter('rules_cache_hits', "Times a server's rules were in memory.", () => now().cache.hits);
  counter('rules_cache_misses', "Times a server's rules had to be read.", () => now().cache.misses);
  counter(
    'writes_dropped',
    'Offending texts left alone because the spool had no room.',
    () => now().writes.refused,
  );
  counter('writes_failed', 'Tries at a write that failed. Each is tried again.', () => now().writes.failed);
  gauge(
    'writes_up',
    "0 if this process's writes have been failing for 10 seconds.",
    () => !core.status.areWritesFailing(),
  );
  gauge('writes_waiting', 'Violations waiting for the database.', () => now().writes.waiting);
  gauge('writes_spooled', 'Of those, how many are in the spool.', () => now().writes.spooled);
  counter('discord_invalid_requests', 'Answers of 401, 403 or 429 from Discord.', state.invalidRequests);
  gauge('discord_waits', 'Long waits for Discord in this process.', () => core.status.waitsHere().length);
  gauge('rules_cached', 'Servers whose rules are in memory.', () => now().cache.guilds);
  gauge('database_up', '1 if the database answers.', async () => (await checkServices()).database === 'up');
  if (core.bus.state() !== 'off')
    gauge('redis_up', '1 if Redis is connected.', () => core.bus.state() === 'up');
  if (state.bot) {
    gauge(
      'bot_connected',
      "1 if all this process's shards are connected.",
      () => state.bot?.() === 'connected',
    );
    gauge('bot_waiting', '1 if another process holds its shards.', () => state.bot?.() === 'waiting');
  }
  return registry;
}
