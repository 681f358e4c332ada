import { MASK } from '@bleep/core';
import { type RouteLike, Routes } from 'discord.js';
import { unknownUser } from '../discord/members';
import { channelObstacle, memberObstacle } from '../discord/obstacles';
import { withRetries } from '../discord/retries';
import { attempt, type Obstacle, skipped } from '../discord/steps';
import { judge } from '../enforcement/judge';
import { type Offence, REMOVAL_REASON } from '../enforcement/offence';
import { priorityOf, type Run } from '../enforcement/run';
import type { RemedyHandler } from './types';

/** Covers an account name that offends too, which a bot cannot change. */
export const STAND_IN_NICKNAME = 'Renamed member';
/** For a title that still matches once it is masked. */
export const STAND_IN_TITLE = MASK.repeat(4);

/** Masks a thread's title, or resets a nickname. */
export const createRename: RemedyHandler = (bot) => {
  const { core, tasks } = bot;

  async function apply(offence: Omit<Offence, 'key' | 'postedAt'>, unless: Run['unless']) {
    const { guild, channel, user, member, rules, level, ruling } = offence;
    const rest = bot.rest({ priority: priorityOf(offence), guildId: guild.id, retries: 0, unless });
    const patch = async (obstacle: Obstacle | undefined, route: RouteLike, body: object) => [
      await attempt('rename', obstacle, () =>
        withRetries(tasks, () => rest.patch(route, { body, reason: REMOVAL_REASON })),
      ),
    ];
    if (channel) {
      const name = ruling.masked ?? STAND_IN_TITLE;
      return patch(channelObstacle(channel, 'ManageThreads'), Routes.channel(channel.id), { name });
    }
    const accountOffends = await core.rules.offends(rules, user.global_name ?? user.username, level.severity);
    return patch(
      memberObstacle(guild, user.id, member?.roles ?? [], 'ManageNicknames'),
      Routes.guildMember(guild.id, user.id),
      { nick: accountOffends ? STAND_IN_NICKNAME : null },
    );
  }

  return {
    apply,

    /** Judges the name that stands now. */
    async resume({ guild, channel, member, userId, context, unless }) {
      const user = member?.user ?? unknownUser(userId);
      const isTitle = context === 'thread_title';
      const text = (isTitle ? channel?.name : (member?.nick ?? user.global_name ?? user.username)) ?? '';
      const rules = await core.rules.require(guild.id);
      const kind = isTitle ? 'title' : 'nickname';
      const { offence } = await judge(bot, {
        kind,
        guild,
        channel,
        user,
        member,
        rules,
        parts: [{ context, text }],
      });
      return offence?.ruling.remedy === 'rename'
        ? apply(offence, unless)
        : [skipped('rename', 'The name had already been changed.')];
    },
  };
};
