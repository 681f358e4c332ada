import type { APIGuildMember, APIUser } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { fetchMember } from '../discord/members';
import { withRetries } from '../discord/retries';
import { type Collected, judge } from '../enforcement/judge';

/** In a flood, a request for each message would hold up its deletion. */
const MEMBER_KEPT_MS = 5_000;

/** Judges an app's offending reply again, as that of the member on whose account the app is installed. */
export function createCharger(bot: Bot) {
  const members = new LRUCache<string, Promise<APIGuildMember | undefined>>({
    max: 1_000,
    ttl: MEMBER_KEPT_MS,
  });

  function memberOf(guildId: string, userId: string) {
    const key = `${guildId}/${userId}`;
    const rest = bot.rest({ priority: 'action', guildId, retries: 0 });
    const member = members.get(key) ?? withRetries(bot.tasks, () => fetchMember(rest, guildId, userId));
    members.set(key, member, { noUpdateTTL: true });
    return member;
  }

  return async function charge(installer: APIUser, collected: Collected) {
    const member = await memberOf(collected.guild.id, installer.id);
    const { offence } = await judge(bot, {
      ...collected,
      kind: 'app_reply',
      user: member?.user ?? installer,
      // Leaving does not clear a record.
      member: member ?? { roles: [] },
    });
    return offence;
  };
}
