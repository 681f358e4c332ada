import type { UnfinishedCase } from '@bleep/core';
import type { APIGuildMember, Guild } from 'discord.js';
import type { Remedies } from '../actions/registry';
import type { Bot } from '../context';
import { fetchChannel, fetchMember } from '../discord/members';
import { withRetries } from '../discord/retries';
import { createBatches } from '../support/batches';
import { createDeferredRenames } from './deferred-renames';
import type { LogChannel } from './log-channel';
import { outcomeOf, PARDONED, priorityOf, type Run } from './run';
import type { Runner } from './runner';

/** A process that is stopping may store its last violations after this one has started. */
const SWEEP_MS = 5_000;

/** Takes over the plans that another runner left in this bot's guilds, and takes the steps that were deferred. */
export function createResumer(bot: Bot, runner: Runner, remedies: Remedies, logChannel: LogChannel) {
  const { core, client, tasks } = bot;
  const renameDeferred = createDeferredRenames(bot);

  async function resume(
    guild: Guild,
    left: UnfinishedCase,
    members: Map<string, Promise<APIGuildMember | undefined>>,
  ) {
    const { entry, userId, plan, work } = left;
    if (work.isSettled) return logChannel.add(guild.id, entry);
    const { steps, channel_id } = entry;
    const remedy = work.remedy && !outcomeOf(entry, work.remedy) ? remedies[work.remedy] : undefined;

    const key = `${guild.id}/${userId}`;
    const needsMember = plan.some(({ action }) => !outcomeOf(entry, action)) || (remedy && !work.messageId);
    const rest = bot.rest({ priority: priorityOf(work), guildId: guild.id, retries: 0 });
    if (needsMember && !members.has(key))
      members.set(
        key,
        withRetries(tasks, () => fetchMember(rest, guild.id, userId)),
      );
    const [member, channel] = await Promise.all([
      needsMember ? members.get(key) : undefined,
      channel_id ? withRetries(tasks, () => fetchChannel(guild, channel_id)) : undefined,
    ]);

    const run: Run = {
      ...{ ...left, guild, channel, member, steps, context: entry.context, words: entry.blocked_words },
      recordedAt: new Date(entry.timestamp),
      unless: () => (entry.pardoned_at || work.wasPardoned ? PARDONED : runner.unlessPardoned(left.id)),
    };
    await runner.carryOut(run, remedy?.resume(run) ?? Promise.resolve([]));
  }

  const sweeps = createBatches<true>(tasks, 'resume', async (queue) => {
    queue.length = 0;
    const isAvailable = (id: string) =>
      client.guilds.cache.get(id)?.available === true && !tasks.isStopping();
    const adopted = await core.moderation.adopt(bot.runner, bot.shards, isAvailable).catch((err) => {
      core.logger.debug({ err }, 'Unfinished plans will be looked for again');
      return [];
    });
    if (adopted.length) core.logger.info({ plans: adopted.length }, 'Resuming unfinished moderation');
    const members = new Map();
    for (const left of adopted) {
      const guild = client.guilds.cache.get(left.guildId);
      if (guild) tasks.run('resume', guild.id, resume(guild, left, members));
    }
    await renameDeferred().catch((err) =>
      core.logger.debug({ err }, 'Deferred renames will be looked for again'),
    );
  });

  const sweep = () => sweeps.add('all', true);
  tasks.every(SWEEP_MS, sweep);
  return { sweep };
}
