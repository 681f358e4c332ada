import type { Context } from '../context';
import type { App } from '../shared';
import { storable } from '../support/validate';

const APPS_LISTED = 200;

/** The apps and webhooks that have posted in each guild. Discord lists them only to a bot that could change them. */
export function createAppRecords({ sql, now }: Context) {
  return {
    /** An empty name leaves the stored one. */
    async noteApps(apps: (App & { guild_id: string })[]): Promise<void> {
      const rows = apps.map((app) => ({ ...app, name: storable(app.name), seen_at: now() }));
      await sql`
        insert into guild_apps as known
        select distinct on (guild_id, given.id) given.*
        from json_populate_recordset(null::guild_apps, ${JSON.stringify(rows)}::text::json) given
        join guilds on guilds.id = guild_id order by guild_id, given.id
        on conflict (guild_id, id) do update set channel_id = excluded.channel_id, seen_at = excluded.seen_at,
          name = coalesce(nullif(excluded.name, ''), known.name)`;
    },

    /** The most recently seen first. */
    apps: async (guildId: string): Promise<App[]> => [
      ...(await sql<App[]>`
        select id, kind, name, channel_id from guild_apps where guild_id = ${guildId}
        order by seen_at desc, id limit ${APPS_LISTED}`),
    ],
  };
}
