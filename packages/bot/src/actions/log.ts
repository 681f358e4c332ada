import { createQuota, type Outcome } from '@bleep/core';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { postToLog } from '../discord/log-channel';
import { ENTRIES_PER_MESSAGE, excerptLines, logMessage, summaryMessage } from '../messages/log';
import { createBatches } from '../support/batches';
import type { Handler, StoredCall } from './handler';

/** More entries than this in the window are a flood, which lasts for a window after the last of them. */
const FLOOD = { entries: 20, windowMs: 10_000, summaryEveryMs: 5_000 };
const SUMMARISED: Outcome = { state: 'done', reason: { code: 'summarised' } };

interface Request {
  call: StoredCall;
  resolve(outcome: Outcome | Promise<Outcome>): void;
}

/** Posts violations to the log channel, or summaries of them in a flood. */
export function createLog(bot: Bot): Handler<StoredCall> {
  const isUsual = createQuota(FLOOD.entries, FLOOD.windowMs);
  const flooded = new LRUCache<string, true>({ max: 10_000, ttl: FLOOD.windowMs });

  async function send(guildId: string, calls: StoredCall[], isSummary: boolean): Promise<Outcome> {
    const violations = calls.map(({ violation }) => violation).sort((a, b) => Number(a.id) - Number(b.id));
    const excerpts = new Map(calls.map(({ violation, live }) => [violation.id, live?.decision.excerpt]));
    const outcome = await postToLog(bot, guildId, violations, (shown, settings) =>
      isSummary
        ? summaryMessage(guildId, shown, bot.options.publicUrl)
        : { ...logMessage(guildId, shown, settings), content: excerptLines(shown, excerpts) },
    );
    return isSummary && outcome.state === 'done' ? SUMMARISED : outcome;
  }

  const batches = createBatches<Request>(bot.tasks, 'log channel', async (queue, guildId) => {
    const isFlood = flooded.has(guildId) || queue.length > FLOOD.entries;
    if (isFlood) await bot.tasks.pause(FLOOD.summaryEveryMs);
    const isSummary = isFlood && queue.length > ENTRIES_PER_MESSAGE;
    const batch = queue.splice(0, isSummary ? queue.length : ENTRIES_PER_MESSAGE);
    const sending = send(
      guildId,
      batch.map(({ call }) => call),
      isSummary,
    );
    for (const { resolve } of batch) resolve(sending);
    await sending;
  });

  return (call) => {
    const { id } = call.guild;
    if (!isUsual(id)) flooded.set(id, true);
    return new Promise((resolve) => batches.add(id, { call, resolve }));
  };
}
