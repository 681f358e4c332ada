import { LRUCache } from 'lru-cache';
import type { Context } from '../context';
import type { GuildLayout } from '../discord-port';
import { isAdministrator } from '../rights/actors';
import { viewOf, withoutHiddenNames } from '../rights/channel-views';
import {
  type Actor,
  CHANNEL_TYPES,
  type Channel,
  type HiddenChannel,
  hiddenChannelName,
  isSnowflake,
  Refusal,
  type Role,
} from '../shared';

const CACHE = { max: 1_000, ttl: 10_000, ignoreFetchAbort: true };

function rank({ type }: Channel): number {
  if (type === CHANNEL_TYPES.text) return 0;
  return type === CHANNEL_TYPES.category ? 1 : 2;
}

/** The layout with the hidden channels that the gateway told of. If Discord lists one now, it is hidden no longer. */
export function withHidden(layout: GuildLayout, hidden: HiddenChannel[]): GuildLayout {
  const listed = new Set(layout.channels.map(({ id }) => id));
  const unlisted = hidden
    .filter(({ id }) => !listed.has(id))
    .map((channel) => ({
      ...channel,
      name: hiddenChannelName(channel.id),
      hidden: true as const,
      overwrites: [],
    }));
  return { ...layout, channels: [...layout.channels, ...unlisted] };
}

/** A guild's channels and roles as Discord has them. */
export function createDirectory({ discord, sql, bus }: Context) {
  async function readHidden(guildId: string): Promise<HiddenChannel[]> {
    const [row] = await sql<{ hidden: HiddenChannel[] }[]>`
      select hidden_channels as hidden from guilds where id = ${guildId}`;
    return row?.hidden ?? [];
  }

  const layouts = new LRUCache<string, GuildLayout>({
    ...CACHE,
    fetchMethod: async (id) => withHidden(await discord.fetchLayout(id), await readHidden(id)),
  });
  const counts = new LRUCache<string, Record<string, number>>({
    ...CACHE,
    fetchMethod: (id) => discord.fetchRoleMemberCounts(id),
  });

  // It says who may see what, so a change must not wait for the cache.
  bus.on('layout_changed', ({ guildId }) => layouts.delete(guildId));

  const layout = (guildId: string, { fresh = false } = {}) =>
    layouts.forceFetch(guildId, { forceRefresh: fresh });
  const findUnlisted = (guildId: string, id: string) => discord.fetchChannel(guildId, id);

  /** Without the names that Discord keeps from the viewer. */
  async function layoutFor(guildId: string, viewer: Actor, options?: { fresh?: boolean }) {
    const whole = await layout(guildId, options);
    return isAdministrator(viewer) ? whole : withoutHiddenNames(whole, viewOf(guildId, whole, viewer));
  }

  return {
    layout,
    layoutFor,
    findUnlisted,

    /** Text channels first, then categories, then other places with chat. */
    async channels(guildId: string, viewer: Actor): Promise<Channel[]> {
      const { channels } = await layoutFor(guildId, viewer);
      return channels
        .map(({ overwrites: _, lastMessageId: __, ...channel }) => channel)
        .sort((a, b) => rank(a) - rank(b));
    },

    /** Highest first, without @everyone. */
    async roles(guildId: string): Promise<Role[]> {
      const [{ roles }, members] = await Promise.all([layout(guildId), counts.forceFetch(guildId)]);
      return roles
        .filter((role) => role.id !== guildId)
        .map(({ id, name, position, color }) => ({
          id,
          name,
          position,
          color,
          memberCount: members[id] ?? 0,
        }))
        .sort((a, b) => b.position - a.position);
    },

    async requireChannel(guildId: string, id: string): Promise<Channel> {
      const among = (known?: GuildLayout) => known?.channels.find((channel) => channel.id === id);
      const isHidden = async () => (await readHidden(guildId)).some((channel) => channel.id === id);
      const listed =
        among(layouts.get(guildId)) ??
        ((await isHidden()) ? among(await layout(guildId, { fresh: true })) : undefined);
      const channel = listed ?? (isSnowflake(id) ? await findUnlisted(guildId, id) : undefined);
      if (!channel) throw new Refusal('invalid', 'That channel is not in this server.');
      if (!listed) layouts.delete(guildId);
      return channel;
    },

    async requireRole(guildId: string, id: string): Promise<void> {
      const has = (known?: GuildLayout) => known?.roles.some((role) => role.id === id);
      if (has(layouts.get(guildId)) || (isSnowflake(id) && has(await layout(guildId, { fresh: true }))))
        return;
      throw new Refusal('invalid', 'That role is not in this server.');
    },
  };
}

export type Directory = ReturnType<typeof createDirectory>;
