import type { APIGuildMember } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { fetchMember } from './members';
import { withRetries } from './retries';
import type { Priority } from './scheduler';

/** In a flood, a request for each message would hold up its deletion. */
const KEPT_MS = 5_000;

/** For when no event has brought the member. */
export function createMemberLookup(bot: Bot) {
  const members = new LRUCache<string, Promise<APIGuildMember | undefined>>({ max: 1_000, ttl: KEPT_MS });

  return function lookUp(guildId: string, userId: string, priority: Priority = 'action') {
    const key = `${guildId}/${userId}`;
    const rest = bot.rest({ priority, guildId, retries: 0 });
    const member = members.get(key) ?? withRetries(bot.tasks, () => fetchMember(rest, guildId, userId));
    members.set(key, member, { noUpdateTTL: true });
    return member;
  };
}

export type MemberLookup = ReturnType<typeof createMemberLookup>;
