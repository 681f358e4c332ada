import { LRUCache } from 'lru-cache';
import type { Context } from '../context';
import type { ListedGuild, SessionRow } from './store';

export type DashboardRight = 'manager' | 'moderator';
export type OpenGuild = ListedGuild & { access: DashboardRight };

/**
 * Which guilds a person may open. Discord's list of their guilds has no roles, so the bot asks for those, once
 * for each answer about that list. They are then never older than it, and are trusted for as long.
 */
export function createGuildAccess({ discord }: Context) {
  const roles = new LRUCache<string, string[], { guildId: string; userId: string }>({
    max: 5_000,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { guildId, userId } }) =>
      (await discord.fetchMember(guildId, userId))?.roleIds ?? [],
  });

  return ({ id: userId, guilds, moderated, checked_at }: SessionRow) => {
    /** Rejects when Discord cannot say whether they are a moderator there. */
    async function findGuild(guildId: unknown): Promise<OpenGuild | undefined> {
      const managed = guilds.find(({ id }) => id === guildId);
      if (managed) return { ...managed, access: 'manager' };
      const candidate = moderated.find(({ id }) => id === guildId);
      if (!candidate) return undefined;
      const { moderator_roles, ...guild } = candidate;
      const held = await roles.forceFetch(`${guild.id}/${userId}/${checked_at?.getTime()}`, {
        context: { guildId: guild.id, userId },
      });
      return moderator_roles.some((id) => held.includes(id)) ? { ...guild, access: 'moderator' } : undefined;
    }

    return {
      findGuild,
      /** Leaves out one that Discord cannot say about, so that it keeps nobody from the others. */
      async listGuilds(): Promise<OpenGuild[]> {
        const found = await Promise.allSettled([...guilds, ...moderated].map(({ id }) => findGuild(id)));
        return found.flatMap((one) => (one.status === 'fulfilled' && one.value) || []);
      },
    };
  };
}

export type GuildAccess = ReturnType<ReturnType<typeof createGuildAccess>>;
