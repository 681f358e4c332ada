import { LRUCache } from 'lru-cache';
import type { Context } from '../context';
import { type Actor, isRefusal, permissionMask } from '../shared';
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

  return ({ id: userId, username, guilds, moderated, checked_at }: SessionRow) => {
    const rolesIn = (guildId: string) =>
      roles.forceFetch(`${guildId}/${userId}/${checked_at?.getTime()}`, { context: { guildId, userId } });
    const open = ({ id, name, icon }: ListedGuild, access: DashboardRight): OpenGuild => ({
      id,
      name,
      icon,
      access,
    });

    /** Rejects when Discord cannot say whether they are a moderator there. */
    async function findGuild(guildId: unknown): Promise<OpenGuild | undefined> {
      const managed = guilds.find(({ id }) => id === guildId);
      if (managed) return open(managed, 'manager');
      const candidate = moderated.find(({ id }) => id === guildId);
      if (!candidate) return undefined;
      const held = await rolesIn(candidate.id);
      return candidate.moderator_roles.some((id) => held.includes(id))
        ? open(candidate, 'moderator')
        : undefined;
    }

    return {
      findGuild,

      /** Who they are in a guild that they may open. */
      async actorIn(guildId: string, hasBot: boolean): Promise<Actor> {
        const managed = guilds.find(({ id }) => id === guildId);
        const asking = hasBot && !managed?.admin ? rolesIn(guildId) : Promise.resolve([]);
        const roleIds = await asking.catch((error) => {
          if (!isRefusal(error)) throw error;
          return undefined;
        });
        return {
          id: userId,
          name: username,
          via: 'web',
          permissions: managed ? permissionMask([managed.admin ? 'Administrator' : 'ManageGuild']) : 0n,
          roleIds: roleIds ?? [],
          hasUnknownRoles: !roleIds,
        };
      },

      /** Leaves out one that Discord cannot say about, so that it keeps nobody from the others. */
      async listGuilds(): Promise<OpenGuild[]> {
        const found = await Promise.allSettled([...guilds, ...moderated].map(({ id }) => findGuild(id)));
        return found.flatMap((one) => (one.status === 'fulfilled' && one.value) || []);
      },
    };
  };
}

export type GuildAccess = ReturnType<ReturnType<typeof createGuildAccess>>;
