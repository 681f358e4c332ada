import type { HiddenChannel } from '@bleep/core';
import type {
  GatewayChannelModifyDispatchData,
  GatewayGuildCreateDispatchData,
  GatewayReadyDispatchData,
} from 'discord.js';
import type { Bot } from '../context';
import { hiddenAmong } from '../discord/hidden';
import { guildObstacle } from '../discord/obstacles';
import { createBatches } from '../support/batches';

const RETRY_MS = 2_000;

type Change =
  | { kind: 'listed'; shard: { id: number; total: number }; ids: string[] }
  | { kind: 'joined'; id: string; name: string; memberCount: number; hidden?: HiddenChannel[] }
  | { kind: 'removed'; id: string }
  | { kind: 'mark'; reached(): void };

/**
 * Tells core which guilds have the bot, whether it may delete there and which channels are hidden from it, in the
 * order that Discord told us, however long the database is away.
 */
export function createGuildLifecycle(
  { core, client, tasks }: Bot,
  onPresent: (guildIds: string[]) => Promise<void>,
) {
  /** The guilds that are stored as ones where it cannot delete. */
  const powerless = new Set<string>();

  function canDelete(id: string): boolean {
    const guild = client.guilds.cache.get(id);
    return !guild || !guildObstacle(guild, 'ManageMessages');
  }

  async function apply(change: Change, run: Change[]): Promise<void> {
    if (change.kind === 'mark') return change.reached();
    if (change.kind === 'listed') return core.guilds.reconcile(change.shard, change.ids);
    if (change.kind === 'removed') {
      await core.guilds.removed(change.id);
      return core.rules.forget(change.id);
    }
    const guilds = run.filter((one) => one.kind === 'joined');
    const ids = guilds.map(({ id }) => id);
    await core.rules.warm(ids);
    for (const id of ids) {
      if (canDelete(id)) powerless.delete(id);
      else powerless.add(id);
    }
    await core.guilds.joined(guilds.map((guild) => ({ ...guild, canDelete: !powerless.has(guild.id) })));
    await onPresent(ids);
  }

  const batches = createBatches<Change>(tasks, 'guilds', async (queue) => {
    // Guilds arrive in their thousands at the start, and go in one query.
    const other = queue.findIndex(({ kind }) => kind !== 'joined');
    const run = queue.splice(0, other === -1 ? queue.length : Math.max(other, 1));
    try {
      if (run[0]) await apply(run[0], run);
    } catch (err) {
      core.logger.debug({ err }, 'The list of servers will be stored later');
      if (tasks.isStopping()) return;
      queue.unshift(...run);
      await tasks.pause(RETRY_MS);
    }
  });
  const add = (change: Change) => batches.add('all', change);
  /** By guild. discord.js's cache will not do: a command's options overwrite it with a hidden channel's real data. */
  const hidden = new Map<string, HiddenChannel[]>();

  function store(id: string, name: string, memberCount = client.guilds.cache.get(id)?.memberCount ?? 0) {
    add({ kind: 'joined', id, name, memberCount, hidden: hidden.get(id) });
  }

  return {
    /** READY lists unavailable guilds too, so one that it lacks removed the bot while we were away. */
    listed({ guilds }: GatewayReadyDispatchData, shardId: number): void {
      const shard = { id: shardId, total: client.options.shardCount ?? 1 };
      add({ kind: 'listed', shard, ids: guilds.map(({ id }) => id) });
    },

    described({ id, name, member_count, channels }: GatewayGuildCreateDispatchData): void {
      hidden.set(id, hiddenAmong(channels));
      store(id, name, member_count);
    },

    renamed: (id: string, name: string) => store(id, name),

    channelChanged(channel: GatewayChannelModifyDispatchData, isDeleted: boolean): void {
      const guild = client.guilds.cache.get(channel.guild_id);
      const before = hidden.get(channel.guild_id) ?? [];
      const others = before.filter(({ id }) => id !== channel.id);
      const now = isDeleted ? [] : hiddenAmong([channel]);
      if (!guild || (others.length === before.length && !now.length)) return;
      hidden.set(guild.id, [...others, ...now]);
      store(guild.id, guild.name);
    },

    rolesChanged(id: string): void {
      const guild = client.guilds.cache.get(id);
      if (guild && canDelete(id) === powerless.has(id)) store(id, guild.name);
    },

    removed(id: string): void {
      powerless.delete(id);
      hidden.delete(id);
      add({ kind: 'removed', id });
    },

    /** Resolves when all that came before is written. */
    stored: () => new Promise<void>((reached) => add({ kind: 'mark', reached })),
  };
}
