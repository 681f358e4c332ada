import { MASK, type Step } from '@bleep/core';
import { type GuildBasedChannel, Routes } from 'discord.js';
import type { Bot } from '../context';
import type { CallOptions } from '../discord/api';
import { unknownUser } from '../discord/members';
import { channelObstacle, memberObstacle } from '../discord/obstacles';
import { withRetries } from '../discord/retries';
import { attempt, skipped } from '../discord/steps';
import { judge } from '../enforcement/judge';
import { type Offence, REMOVAL_REASON } from '../enforcement/offence';
import { priorityOf, type Run } from '../enforcement/run';
import type { RemedyHandler } from './types';

/** Covers an account name that offends too, which a bot cannot change. */
export const STAND_IN_NICKNAME = 'Renamed member';
/** For a title that still matches once it is masked. */
export const STAND_IN_TITLE = MASK.repeat(4);

export const ALREADY_RENAMED = 'The name had already been changed.';

/** A bot may rename a thread twice in ten minutes. A longer wait than this for that limit defers the step. */
const SUBLIMIT_WAIT_MS = 2_000;

export function renameThread(
  { rest, tasks }: Bot,
  thread: GuildBasedChannel,
  body: object,
  call: Pick<CallOptions, 'priority' | 'unless'>,
): Promise<Step> {
  const calls = rest({ ...call, guildId: thread.guildId, retries: 0, sublimitWaitMs: SUBLIMIT_WAIT_MS });
  return attempt('rename', channelObstacle(thread, 'ManageThreads'), () =>
    withRetries(tasks, () => calls.patch(Routes.channel(thread.id), { body, reason: REMOVAL_REASON })),
  );
}

/** Masks a thread's title, or resets a nickname. A thread that cannot be renamed yet is locked meanwhile. */
export const createRename: RemedyHandler = (bot, other) => {
  const { core, tasks } = bot;

  async function apply(offence: Offence, unless: Run['unless']): Promise<Step[]> {
    const { guild, channel, user, member, rules, level, ruling } = offence;
    const call = { priority: priorityOf(offence), unless };
    if (channel) {
      const step = await renameThread(bot, channel, { name: ruling.masked ?? STAND_IN_TITLE }, call);
      return step.outcome === 'deferred' ? [...(await other('lock').apply(offence, unless)), step] : [step];
    }
    const accountOffends = await core.rules.nameOffends(
      rules,
      user.global_name ?? user.username,
      level.severity,
    );
    const request = { body: { nick: accountOffends ? STAND_IN_NICKNAME : null }, reason: REMOVAL_REASON };
    const rest = bot.rest({ ...call, guildId: guild.id, retries: 0 });
    const obstacle = memberObstacle(guild, user.id, member?.roles ?? [], 'ManageNicknames');
    const send = () => rest.patch(Routes.guildMember(guild.id, user.id), request);
    return [await attempt('rename', obstacle, () => withRetries(tasks, send))];
  }

  return {
    apply,

    /** Judges the name that stands now. */
    async resume({ id, guild, channel, member, userId, context, recordedAt, unless }) {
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
        ? apply({ ...offence, key: id, postedAt: recordedAt }, unless)
        : [skipped('rename', ALREADY_RENAMED)];
    },
  };
};
