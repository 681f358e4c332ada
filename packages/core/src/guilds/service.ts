import { saveBackup } from '../config/backups';
import { readConfig } from '../config/store';
import type { Context } from '../context';
import {
  type AutoModStatus,
  hasPermission,
  OPTIONAL_PERMISSIONS,
  type Permission,
  type Problem,
} from '../shared';
import { storable } from '../validate';
import { botAccess } from './bot-access';
import { diagnose } from './diagnose';
import type { Directory } from './directory';
import { findSituation } from './situation';

const AUTOMOD_OFF: AutoModStatus = { rule_id: null, state: 'off', error: null, keywords: 0, left_out: [] };

function shardOf(guildId: string, total: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(total));
}

/** Which guilds the bot is in, and how it stands in each. */
export function createGuildService(context: Context, directory: Directory) {
  const { sql, bus } = context;

  /** The bot was removed: keeps an export, and starts the clock for deletion. Never call it for an outage. */
  async function removed(guildId: string): Promise<void> {
    await sql.begin(async (tx) => {
      const marked =
        await tx`update guilds set removed_at = ${context.now()} where id = ${guildId} and removed_at is null`;
      if (marked.count)
        await saveBackup({ ...context, sql: tx }, guildId, await readConfig(tx, guildId), 'removal');
    });
    await bus.publish({ type: 'guild_changed', guildId });
  }

  return {
    channels: directory.channels,
    roles: directory.roles,
    layout: directory.layout,
    situation: (guildId: string, asked: { channelId?: string; member?: string }) =>
      findSituation(context.discord, directory, guildId, asked),
    removed,

    /** The bot is in these guilds. Cancels a pending deletion. */
    async joined(guilds: { id: string; name: string; memberCount: number }[]): Promise<void> {
      await sql`
        insert into guilds (id, name, member_count)
        select distinct on (id) * from unnest(
          ${guilds.map(({ id }) => id)}::text[],
          ${guilds.map(({ name }) => storable(name))}::text[],
          ${guilds.map(({ memberCount }) => memberCount)}::int[]) given (id, name, member_count) order by id
        on conflict (id) do update set name = excluded.name, member_count = excluded.member_count, removed_at = null`;
    },

    /** Finds removals that happened offline. `listed` is the shard's whole READY list, unavailable guilds too. */
    async reconcile(shard: { id: number; total: number }, listed: readonly string[]): Promise<void> {
      const absent = await sql<{ id: string }[]>`
        select id from guilds where removed_at is null and id <> all(${listed}::text[])`;
      for (const { id } of absent) if (shardOf(id, shard.total) === shard.id) await removed(id);
      await sql`update guilds set removed_at = null where removed_at is not null and id = any(${listed}::text[])`;
    },

    /** Those of `guildIds` that have the bot. */
    async withBot(guildIds: readonly string[]): Promise<Set<string>> {
      const rows = await sql<{ id: string }[]>`
        select id from guilds where id = any(${guildIds}::text[]) and removed_at is null`;
      return new Set(rows.map(({ id }) => id));
    },

    async problems(guildId: string, options?: { fresh?: boolean }): Promise<Problem[]> {
      const [layout, config] = await Promise.all([
        directory.layout(guildId, options),
        readConfig(sql, guildId),
      ]);
      return diagnose(guildId, layout, config);
    },

    /** Of the permissions that only some settings need, those that the bot lacks. */
    async ungranted(guildId: string): Promise<Permission[]> {
      const { permissions } = botAccess(guildId, await directory.layout(guildId));
      return OPTIONAL_PERMISSIONS.filter((name) => !hasPermission(permissions, name));
    },

    async autoModStatus(guildId: string): Promise<AutoModStatus> {
      const [row] = await sql<
        { automod: AutoModStatus | null }[]
      >`select automod from guilds where id = ${guildId}`;
      return row?.automod ?? AUTOMOD_OFF;
    },

    /** Those of `guildIds` that want an AutoMod rule or still have one. */
    async withAutoMod(guildIds: readonly string[]): Promise<string[]> {
      const rows = await sql<{ id: string }[]>`
        select id from guilds where id = any(${guildIds}::text[])
          and (settings->>'automod_sync' = 'true' or automod->>'state' <> 'off')`;
      return rows.map(({ id }) => id);
    },

    /** Fields that are left out take their "off" values. */
    async saveAutoModStatus(guildId: string, status: Partial<AutoModStatus>): Promise<void> {
      const json = JSON.stringify({ ...AUTOMOD_OFF, ...status });
      const saved = await sql`
        update guilds set automod = ${json}::text::jsonb
        where id = ${guildId} and automod is distinct from ${json}::text::jsonb`;
      if (saved.count) await bus.publish({ type: 'guild_changed', guildId });
    },
  };
}
