import type { LogEntry, Step } from '@bleep/core';
import type { Guild } from 'discord.js';
import { ALREADY_RENAMED, renameThread, STAND_IN_TITLE } from '../actions/rename';
import type { Bot } from '../context';
import { fetchChannel, unknownUser } from '../discord/members';
import { skipped } from '../discord/steps';
import { judge } from './judge';
import { PARDONED } from './run';

/** Renames the threads that were locked at Discord's limit, once it allows, and opens them again. */
export function createDeferredRenames(bot: Bot) {
  const { core, client, tasks } = bot;
  const inProgress = new Set<string>();

  async function rename(guild: Guild, entry: LogEntry): Promise<Step> {
    const thread = await fetchChannel(guild, entry.channel_id ?? '');
    if (!thread?.isThread()) return skipped('rename', 'The thread had already gone.');
    const { offence } = await judge(bot, {
      ...{ kind: 'title', guild, channel: thread, user: unknownUser(entry.user_id) },
      rules: await core.rules.require(guild.id),
      parts: [{ context: 'thread_title', text: thread.name }],
    });
    const isDue = !entry.pardoned_at && offence?.ruling.remedy === 'rename';
    // A moderator who has opened it meanwhile has decided about the lock.
    const reopening = thread.archived ? { archived: false, locked: false } : undefined;
    const name = isDue ? (offence.ruling.masked ?? STAND_IN_TITLE) : undefined;
    const step =
      (name || reopening) && (await renameThread(bot, thread, { name, ...reopening }, { priority: 'log' }));
    if (step && (isDue || step.outcome !== 'done')) return step;
    return skipped('rename', entry.pardoned_at ? PARDONED : ALREADY_RENAMED);
  }

  async function finish(guild: Guild, entry: LogEntry): Promise<void> {
    const step = await rename(guild, entry);
    if (!tasks.isAbandoned()) await core.moderation.replaceDeferredStep(guild.id, entry.id, step);
  }

  const isDue = ({ pardoned_at, steps }: LogEntry) =>
    pardoned_at !== null || steps.some(({ until }) => until && Date.parse(until) <= Date.now());

  /** What fails is still stored as deferred, and is found by the next sweep. */
  return async function sweep(): Promise<void> {
    const skipping = new Set(inProgress);
    for (const { guildId, entry } of await core.moderation.withDeferredStep(bot.shards)) {
      const guild = client.guilds.cache.get(guildId);
      if (!guild?.available || !isDue(entry) || skipping.has(entry.id) || tasks.isStopping()) continue;
      inProgress.add(entry.id);
      const finishing = finish(guild, entry)
        .catch((err) => core.logger.debug({ err }, 'The rename will be tried again'))
        .finally(() => inProgress.delete(entry.id));
      tasks.run('rename', guildId, finishing);
    }
  };
}
