import { type APIGuildMember, Routes } from 'discord.js';
import { fetchMember } from '../discord/members';
import { DONE, skipped } from '../discord/outcomes';
import type { FollowUpHandler } from './handler';
import { liftReason, type PunishmentRequest, type Sentence } from './punish';

/** Discord refuses more than 28 days by its own clock, which may be behind ours. */
const MAX_MS = 28 * 86_400_000 - 30_000;

const end = ({ sentAt, minutes = 0 }: Sentence) =>
  new Date(sentAt.getTime() + Math.min(minutes * 60_000, MAX_MS));
const isSame = (ends: string | null | undefined, until: Date) =>
  Math.abs(Date.parse(ends ?? '') - until.getTime()) < 1_000;

export const timeout: PunishmentRequest = {
  method: 'patch',
  route: Routes.guildMember,
  request: (sentence) => ({
    body: { communication_disabled_until: end(sentence).toISOString() },
    reason: sentence.reason,
  }),
  end,
  needless: (sentence, member) =>
    Date.parse(member?.communication_disabled_until ?? '') > end(sentence).getTime()
      ? { code: 'longer_timeout' }
      : undefined,
  async tookEffect(sentence, rest) {
    const member = await fetchMember(rest, sentence.guildId, sentence.userId);
    return isSame(member?.communication_disabled_until, end(sentence));
  },
};

export const untimeout: FollowUpHandler = async (rest, call) => {
  const route = Routes.guildMember(call.place.guild_id, call.place.user_id);
  const ends = ((await rest.get(route)) as APIGuildMember).communication_disabled_until;
  if (!ends || Date.parse(ends) <= Date.now()) return skipped({ code: 'not_timed_out' });
  if (!call.timeoutUntil || !isSame(ends, call.timeoutUntil)) return skipped({ code: 'other_timeout' });
  await rest.patch(route, { body: { communication_disabled_until: null }, reason: liftReason(call) });
  return DONE;
};
