import { CATCH_UP, type CatchUpReport, type Rules, type Wording } from '@bleep/core';
import type { Guild, GuildBasedChannel } from 'discord.js';
import type { Bot } from '../context';
import { fetchChannel, lineageOf } from '../discord/members';
import { channelObstacle, historyObstacle } from '../discord/obstacles';
import { attempt, explain } from '../discord/outcomes';
import { withRetries } from '../discord/retries';
import type { Pipeline } from '../events/pipeline';
import { createBacklog } from './backlog';
import { archivedThreads, idAt, latest, readHistory } from './history';

const TOO_OLD = { reason: `Messages older than ${CATCH_UP.hours} hours were not read.` };
const TOO_MANY = {
  reason: `Only the latest ${CATCH_UP.messagesPerChannel.toLocaleString('en')} messages were read.`,
};

/** A time in which a guild's chat was not judged. */
export interface Gap {
  /** Where it begins. */
  mark: bigint;
  /** By channel or thread: where it ends. */
  newest: Map<string, bigint>;
  /** The channels that had open threads when it began. */
  threadParents: string[];
}

/** Reads what was posted in a gap, has the violations stored, and tells what it could and could not read. */
export async function readGap(bot: Bot, pipeline: Pipeline, guild: Guild, rules: Rules, gap: Gap) {
  const { core, tasks } = bot;
  const windowStart = idAt(Date.now() - CATCH_UP.hours * 3_600_000);
  const after = latest(gap.mark, windowStart);
  const backlog = createBacklog(bot, pipeline, guild, rules);
  const report: CatchUpReport = { messages: 0, channels: 0, violations: 0, missed: [] };

  function miss(channel: GuildBasedChannel, { reason = '', cure }: Partial<Wording>): void {
    // A thread's name is a member's text.
    const { id, name } = (channel.isThread() && channel.parent) || channel;
    if (!report.missed.some((one) => one.channel_id === id && one.reason === reason))
      report.missed.push({ channel_id: id, channel_name: name, reason, cure });
  }

  /** Runs `read` if the channel is filtered, and notes why if it then cannot. */
  async function inChannel(channel: GuildBasedChannel, read: () => Promise<void>): Promise<void> {
    if (channelObstacle(channel) || core.rules.isExempt(rules, lineageOf(channel))) return;
    const outcome = await attempt(historyObstacle(channel), read);
    if (outcome.state === 'failed') miss(channel, explain(outcome));
  }

  const readChannel = (channel: GuildBasedChannel, newest: bigint) =>
    inChannel(channel, async () => {
      if (newest <= after) return miss(channel, TOO_OLD);
      const before = report.messages;
      const unread = await readHistory(bot, channel, { after, newest }, async (page) => {
        for (const message of page) if (await backlog.addMessage(channel, message)) report.messages++;
      });
      if (BigInt(channel.id) > after) await backlog.addTitle(channel, unread <= after);
      if (report.messages > before) report.channels++;
      if (unread > gap.mark) miss(channel, unread > after ? TOO_MANY : TOO_OLD);
    });

  const active = [...gap.newest].filter(([, newest]) => newest > gap.mark);
  for (const [id, newest] of active) {
    const channel = await withRetries(tasks, () => fetchChannel(guild, id));
    if (channel && !channel.isThreadOnly()) await readChannel(channel, newest);
  }
  for (const id of new Set([...gap.threadParents, ...active.map(([id]) => id)])) {
    const parent = guild.channels.cache.get(id);
    if (!parent || !('threads' in parent)) continue;
    // Nothing is reported as missed in a channel that shows no sign of anything new.
    if (historyObstacle(parent) && !active.some(([channelId]) => channelId === id)) continue;
    await inChannel(parent, async () => {
      for (const { thread, newest } of await archivedThreads(bot, parent, after))
        if (!gap.newest.has(thread.id)) await readChannel(thread, newest);
    });
  }
  // What a stop interrupted is read again by the next process, so that a member's backlog stays whole.
  if (tasks.isStopping()) return undefined;
  return { ...report, violations: await backlog.enforce() };
}
