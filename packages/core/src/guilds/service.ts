import { createAutoModState } from '../automod/store';
import { saveBackup } from '../config/backups';
import { readConfig } from '../config/store';
import type { Context } from '../context';
import {
  type Actor,
  type BotPermissions,
  CHANNEL_TYPES,
  DEFAULT_SETTINGS,
  type FilterMode,
  type HiddenChannel,
  modeOf,
  type Problem,
  type Settings,
} from '../shared';
import { storable } from '../support/validate';
import { botAccess } from './access';
import { createAppRecords } from './apps';
import { diagnose, RULE_TURNED_OFF } from './diagnose';
import type { Directory } from './directory';
import { findSituation } from './situation';
import { createUnreadRecords } from './unread';

export function shardOf(guildId: string, total: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(total));
}

/** Which guilds the bot is in, and how it stands in each. */
export function createGuildService(context: Context, directory: Directory) {
  const { sql, bus, logger } = context;
  const autoMod = createAutoModState(context);

  function logJoin({ id, name, member_count }: { id: string; name: string; member_count: number }): void {
    logger.info({ guildId: id, guildName: name, members: member_count }, 'Joined a server');
  }

  /** The bot was removed: keeps an export, and starts the clock for deletion. Never call it for an outage. */
  async function removed(guildId: string): Promise<void> {
    const left = await sql.begin(async (tx) => {
      const [guild] = await tx<{ name: string }[]>`
        update guilds set removed_at = ${context.now()} where id = ${guildId} and removed_at is null returning name`;
      if (guild) await saveBackup({ ...context, sql: tx }, guildId, await readConfig(tx, guildId), 'removal');
      return guild;
    });
    if (left) logger.info({ guildId, guildName: left.name }, 'No longer in a server');
    await bus.publish({ type: 'guild_changed', guildId });
  }

  return {
    ...autoMod,
    ...createAppRecords(context),
    ...createUnreadRecords(context, directory),
    channels: directory.channels,
    roles: directory.roles,
    /** For the bot's own use. People get `layoutFor`. */
    layout: directory.layout,
    layoutFor: directory.layoutFor,
    situation: (guildId: string, asked: { channelId?: string; member?: string }) =>
      findSituation(context.discord, directory, guildId, asked),
    removed,

    /** The bot is in these guilds. Cancels a pending deletion. */
    async joined(
      guilds: {
        id: string;
        name: string;
        memberCount: number;
        hidden?: HiddenChannel[];
        canDelete?: boolean;
      }[],
    ): Promise<void> {
      const latest = new Map(
        guilds.map(({ id, name, memberCount, hidden = [], canDelete = true }) => [
          id,
          {
            id,
            name: storable(name),
            member_count: memberCount,
            hidden_channels: hidden,
            can_delete: canDelete,
          },
        ]),
      );
      // A row with no name was made by a write that came before the guild itself.
      const known = await sql<{ id: string }[]>`
        select id from guilds where id = any(${[...latest.keys()]}::text[]) and removed_at is null and name <> ''`;
      await sql`
        insert into guilds (id, name, member_count, hidden_channels, can_delete)
        select id, name, member_count, hidden_channels, can_delete
        from json_populate_recordset(null::guilds, ${JSON.stringify([...latest.values()])}::text::json) order by id
        on conflict (id) do update set name = excluded.name, member_count = excluded.member_count,
          hidden_channels = excluded.hidden_channels, can_delete = excluded.can_delete, removed_at = null`;
      for (const { id } of known) latest.delete(id);
      for (const guild of latest.values()) logJoin(guild);
    },

    /** Finds removals that happened offline. `listed` is the shard's whole READY list, unavailable guilds too. */
    async reconcile(shard: { id: number; total: number }, listed: readonly string[]): Promise<void> {
      const absent = await sql<{ id: string }[]>`
        select id from guilds where removed_at is null and id <> all(${listed}::text[])`;
      for (const { id } of absent) if (shardOf(id, shard.total) === shard.id) await removed(id);
      const returned = await sql<{ id: string; name: string; member_count: number }[]>`
        update guilds set removed_at = null where removed_at is not null and id = any(${listed}::text[])
        returning id, name, member_count`;
      for (const guild of returned) logJoin(guild);
    },

    /** Those of `guildIds` that have the bot. */
    async withBot(guildIds: readonly string[]): Promise<Set<string>> {
      const rows = await sql<{ id: string }[]>`
        select id from guilds where id = any(${guildIds}::text[]) and removed_at is null`;
      return new Set(rows.map(({ id }) => id));
    },

    /** As `withBot`, with what the filter does in each. It is `powerless` where it should delete, and may not. */
    async modes(guildIds: readonly string[]): Promise<Map<string, FilterMode | 'powerless'>> {
      const rows = await sql<{ id: string; settings: Partial<Settings>; can_delete: boolean }[]>`
        select id, settings, can_delete from guilds where id = any(${guildIds}::text[]) and removed_at is null`;
      return new Map(
        rows.map(({ id, settings, can_delete }) => {
          const mode = modeOf({ ...DEFAULT_SETTINGS, ...settings });
          return [id, mode === 'active' && !can_delete ? 'powerless' : mode];
        }),
      );
    },

    async problems(guildId: string, viewer: Actor, options?: { fresh?: boolean }): Promise<Problem[]> {
      const [layout, config, rule] = await Promise.all([
        directory.layoutFor(guildId, viewer, options),
        readConfig(sql, guildId),
        autoMod.autoModStatus(guildId),
      ]);
      return [
        ...diagnose(guildId, layout, config),
        ...(rule.state === 'turned_off' ? [RULE_TURNED_OFF] : []),
      ];
    },

    /** For a form, which says what its choices need before they are saved. */
    async botPermissions(guildId: string): Promise<BotPermissions> {
      const layout = await directory.layout(guildId);
      const access = botAccess(guildId, layout);
      const channels = layout.channels
        .filter(({ type }) => type === CHANNEL_TYPES.text)
        .map((channel) => [channel.id, channel.hidden ? '0' : String(access.inChannel(channel))]);
      return { server: String(access.permissions), channels: Object.fromEntries(channels) };
    },
  };
}
