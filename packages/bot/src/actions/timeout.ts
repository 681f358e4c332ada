import { formatMinutes } from '@bleep/core';
import { type APIGuildMember, Routes, time } from 'discord.js';
import { fetchMember } from '../discord/members';
import { skipped } from '../discord/steps';
import type { PunishmentHandler, Sentence } from './types';

/** Discord refuses more than 28 days by its own clock, which may be behind ours. */
const MAX_MS = 28 * 86_400_000 - 30_000;

const end = ({ sentAt, minutes = 0 }: Sentence) =>
  new Date(sentAt.getTime() + Math.min(minutes * 60_000, MAX_MS));
const isSame = (ends: string | null | undefined, until: Date) =>
  Math.abs(Date.parse(ends ?? '') - until.getTime()) < 1_000;

export const timeout: PunishmentHandler = {
  method: 'patch',
  route: Routes.guildMember,
  request: (sentence) => ({
    body: { communication_disabled_until: end(sentence).toISOString() },
    reason: sentence.reason,
  }),
  end,
  needless: (sentence, member) =>
    Date.parse(member?.communication_disabled_until ?? '') > end(sentence).getTime()
      ? 'The member already has a longer timeout.'
      : undefined,
  async tookEffect(sentence, rest) {
    const member = await fetchMember(rest, sentence.guildId, sentence.userId);
    return isSame(member?.communication_disabled_until, end(sentence));
  },

  notice: ({ minutes = 0 }) => `You are timed out for ${formatMinutes(minutes)}.`,
  directMessage: (until) => `You are timed out until ${time(until)}.`,

  async lift(rest, { guildId, userId, until, reason }) {
    if (!until) return undefined;
    const route = Routes.guildMember(guildId, userId);
    const ends = ((await rest.get(route)) as APIGuildMember).communication_disabled_until;
    if (!ends) return skipped('timeout', 'The timeout had already been lifted.');
    if (!isSame(ends, until))
      return skipped('timeout', 'The member has a different timeout now, which stays.');
    await rest.patch(route, { body: { communication_disabled_until: null }, reason });
    return { action: 'timeout', outcome: 'done' };
  },
};
