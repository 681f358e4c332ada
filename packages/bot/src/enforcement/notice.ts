import { type Step, summarise } from '@bleep/core';
import { type GuildBasedChannel, Routes, userMention } from 'discord.js';
import type { Bot } from '../context';
import { postingObstacle } from '../discord/obstacles';
import { edit, post } from '../discord/post';
import { attempt, blocked, skipped } from '../discord/steps';
import { createBatches } from '../support/batches';

const LIFETIME_MS = 8_000;
/** A late notice would only puzzle people. */
const MAX_WAIT_MS = 2_000;
/** Between one change to a channel's notice and the next, so that a raid costs few requests. */
const GAP_MS = 1_000;

interface Request {
  userId: string;
  sentence: string;
  resolve(step: Step): void;
}

interface Notice {
  id: string;
  /** Each member's latest sentence. */
  lines: Map<string, string>;
  expiresAt: number;
}

function compose(lines: Notice['lines']): string {
  if (lines.size <= 3)
    return [...lines].map(([id, sentence]) => `${userMention(id)}, ${sentence}`).join('\n');
  return `The word filter removed messages from ${summarise([...lines.keys()].map(userMention), 15)}.`;
}

/** One short-lived notice in a channel at a time. Later offenders are merged into it. */
export function createNotices({ client: { rest }, tasks, pacer }: Bot) {
  const standing = new Map<string, Notice>();

  async function expire(channelId: string, notice: Notice) {
    while (Date.now() < notice.expiresAt && !tasks.isStopping())
      await tasks.pause(notice.expiresAt - Date.now());
    if (standing.get(channelId) === notice) standing.delete(channelId);
    await pacer.spare();
    await attempt('delete', undefined, () => rest.delete(Routes.channelMessage(channelId, notice.id)));
  }

  async function show(channelId: string, batch: Request[]): Promise<void> {
    const notice = standing.get(channelId);
    const lines = notice?.lines ?? new Map<string, string>();
    const before = compose(lines);
    for (const { userId, sentence } of batch) lines.set(userId, sentence);
    const content = compose(lines);
    if (notice) {
      notice.expiresAt = Date.now() + LIFETIME_MS;
      if (content !== before) await edit(rest, channelId, notice.id, { content });
      return;
    }
    const { id } = await post(rest, channelId, { content });
    const posted = { id, lines, expiresAt: Date.now() + LIFETIME_MS };
    standing.set(channelId, posted);
    tasks.run('notice', undefined, expire(channelId, posted));
  }

  const batches = createBatches<Request>(tasks, 'notice', async (queue, channelId) => {
    const granted = await pacer.spare(MAX_WAIT_MS);
    const batch = queue.splice(0);
    const step = granted
      ? await attempt('notice', undefined, () => show(channelId, batch))
      : skipped('notice', "Deletions were using all of Discord's rate limit.");
    // A moderator may have deleted the notice; the next offender gets a new one.
    if (granted && step.outcome !== 'done') standing.delete(channelId);
    for (const { resolve } of batch) resolve(step);
    await tasks.pause(GAP_MS);
  });

  return async function notify(channel: GuildBasedChannel, userId: string, sentence: string): Promise<Step> {
    const obstacle = postingObstacle(channel);
    if (obstacle) return blocked('notice', obstacle);
    return new Promise((resolve) => batches.add(channel.id, { userId, sentence, resolve }));
  };
}
