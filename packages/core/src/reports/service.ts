import type { Context } from '../context';
import { requireViolation, toViolation, type ViolationRow, violationColumns } from '../enforcement/read';
import type { PermissionLayout } from '../rights/channel-views';
import { redact, type Visibility } from '../rights/visibility';
import type { Actor, LogFilter, StatsRange, Violation } from '../shared';
import { isOutage } from '../storage/outage';
import { type ExportFormat, exportLog } from './export';
import { type LogQuery, openLog } from './logs';
import { readStats } from './stats';

export function createReports(context: Context, visibility: Visibility) {
  const { sql } = context;

  /** All that people read of the log comes through here, without what Discord hides from them. */
  function seenBy(viewer: Actor) {
    const visibleIn = (guildId: string) => visibility.toActor(guildId, viewer);
    const open = async (guildId: string) => openLog(context, guildId, await visibleIn(guildId));
    const entry = (guildId: string, whole: Violation) => visibility.entryFor(guildId, viewer, whole);
    return {
      entry,
      get: async (guildId: string, id: string) => entry(guildId, await requireViolation(sql, guildId, id)),
      list: async (guildId: string, query?: LogQuery) => (await open(guildId)).list(query),
      among: async (guildId: string, ids: string[]) => (await open(guildId)).among(ids),
      facets: async (guildId: string) => (await open(guildId)).facets(),
      export: async (guildId: string, format: ExportFormat, filter?: LogFilter) =>
        exportLog(await open(guildId), context.now(), format, filter),
      stats: async (guildId: string, options?: { range?: StatsRange; timeZone?: string }) =>
        readStats(context, guildId, await visibleIn(guildId), options),
    };
  }

  return {
    seenBy,

    /** Whole, for the bot's own use, like the next. */
    get: (guildId: string, id: string) => requireViolation(sql, guildId, id),

    /** The entries that one log-channel message shows, oldest first. */
    async sharingMessage(guildId: string, entry: Violation): Promise<Violation[]> {
      const at = new Date(entry.timestamp);
      const rows = await sql<ViolationRow[]>`
        select ${violationColumns(sql)} from violations
        where guild_id = ${guildId} and log_message->>'message_id' = ${entry.log_message?.message_id ?? null}
          and created_at between ${at}::timestamptz - interval '1 hour' and ${at}::timestamptz + interval '1 hour'
        order by id`;
      return rows.map(toViolation);
    },

    /** The entries as they may be posted in a channel. In an outage, those that need the database count as hidden. */
    async forChannel(guildId: string, layout: PermissionLayout, channelId: string, entries: Violation[]) {
      const among = entries.flatMap(({ channel_id }) => channel_id ?? []);
      const visible = await visibility.toReaders(guildId, layout, channelId, among).catch((error) => {
        if (!isOutage(error)) throw error;
        return new Set<string>();
      });
      return entries.map((entry) => redact(entry, visible));
    },
  };
}
