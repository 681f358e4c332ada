import { formatMinutes } from '@bleep/core';
import { type APIGuildMember, Routes, time } from 'discord.js';
import { skipped } from '../discord/steps';
import type { PunishmentHandler } from './types';

/** Discord refuses more than 28 days by its own clock, which may be behind ours. */
const MAX_MS = 28 * 86_400_000 - 30_000;

export const timeout: PunishmentHandler = {
  async apply({ client: { rest }, withRetries }, { offence: { guild, user, member }, minutes = 0, reason }) {
    const until = new Date(Date.now() + Math.min(minutes * 60_000, MAX_MS));
    if (Date.parse(member?.communication_disabled_until ?? '') > until.getTime())
      return { step: skipped('timeout', 'The member already has a longer timeout.') };
    const route = Routes.guildMember(guild.id, user.id);
    const body = { communication_disabled_until: until.toISOString() };
    return { step: await withRetries('timeout', route, () => rest.patch(route, { body, reason })), until };
  },

  notice: ({ minutes = 0 }) => `You are timed out for ${formatMinutes(minutes)}.`,
  directMessage: (until) => `You are timed out until ${time(until)}.`,

  async lift(rest, { guildId, userId, until, reason }) {
    if (!until) return undefined;
    const route = Routes.guildMember(guildId, userId);
    const ends = ((await rest.get(route)) as APIGuildMember).communication_disabled_until;
    if (!ends) return skipped('timeout', 'The timeout had already been lifted.');
    if (Math.abs(Date.parse(ends) - until.getTime()) >= 1_000)
      return skipped('timeout', 'The member has a different timeout now, which stays.');
    await rest.patch(route, { body: { communication_disabled_until: null }, reason });
    return { action: 'timeout', outcome: 'done' };
  },
};
