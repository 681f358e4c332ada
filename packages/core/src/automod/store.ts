import type { Context } from '../context';
import type { AutoModStatus } from '../shared';
import type { AutoModLists } from './plan';

const OFF: AutoModStatus = { rule_id: null, state: 'off', error: null, keywords: 0, left_out: [], kept: [] };

/** What the bot last put into its rule. Anything else there is an admin's. */
export interface WrittenRule extends AutoModLists {
  /** It was the bot that turned the rule off. */
  isPaused?: boolean;
}

/** How each guild's AutoMod rule stands. */
export function createAutoModState({ sql, bus }: Context) {
  return {
    async autoModStatus(guildId: string): Promise<AutoModStatus> {
      const [row] = await sql<
        { automod: AutoModStatus | null }[]
      >`select automod from guilds where id = ${guildId}`;
      return { ...OFF, ...row?.automod };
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
      const json = JSON.stringify({ ...OFF, ...status });
      const saved = await sql`
        update guilds set automod = ${json}::text::jsonb
        where id = ${guildId} and automod is distinct from ${json}::text::jsonb`;
      if (saved.count) await bus.publish({ type: 'guild_changed', guildId });
    },
  };
}

export function createWrittenRules({ sql }: Context) {
  return {
    async read(guildId: string): Promise<WrittenRule | undefined> {
      const [row] = await sql<{ written: WrittenRule | null }[]>`
        select automod_written as written from guilds where id = ${guildId}`;
      return row?.written ?? undefined;
    },

    async save(guildId: string, written: WrittenRule): Promise<void> {
      const json = JSON.stringify(written);
      await sql`
        update guilds set automod_written = ${json}::text::jsonb
        where id = ${guildId} and automod_written is distinct from ${json}::text::jsonb`;
    },
  };
}
