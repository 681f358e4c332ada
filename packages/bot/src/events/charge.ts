import type { APIGuildMember, APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { fetchMember, unknownUser } from '../discord/members';
import { withRetries } from '../discord/retries';
import { type Collected, judge } from '../enforcement/judge';
import { installerOf } from './authors';
import type { Proxies } from './proxies';

/** In a flood, a request for each message would hold up its deletion. */
const MEMBER_KEPT_MS = 5_000;

/** Judges an app's offending message again as a member's. Gives undefined if it is no member's doing. */
export function createCharger(bot: Bot, proxies: Proxies) {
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

  return async function charge(message: APIMessage, collected: Collected) {
    const installer = installerOf(message);
    const original = installer ? undefined : await proxies.originalOf(message.id);
    const userId = installer?.id ?? original?.userId;
    if (!userId) return undefined;
    const member = await memberOf(collected.guild.id, userId);
    const { offence } = await judge(bot, {
      ...collected,
      kind: installer ? 'app_reply' : collected.kind,
      user: member?.user ?? installer ?? unknownUser(userId),
      // Leaving does not clear a record.
      member: member ?? { roles: [] },
    });
    // Under the original's key, the two count once.
    return { key: original?.id ?? message.id, offence };
  };
}
