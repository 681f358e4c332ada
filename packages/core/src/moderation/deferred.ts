import type { Context } from '../context';
import type { LogEntry, Step } from '../shared';
import type { Shards } from '../status/shard-lease';
import { type EntryRow, entryColumns, toEntry } from './entries';

/** Steps that wait for one of Discord's long limits, after the rest of their entry is done. */
export function createDeferredSteps({ sql, bus }: Context) {
  return {
    /** The entries of these shards' guilds that have one. */
    async withDeferredStep({ ids, total }: Shards): Promise<{ guildId: string; entry: LogEntry }[]> {
      const rows = await sql<(EntryRow & { guildId: string })[]>`
        select guild_id as "guildId", ${entryColumns(sql)} from violations
        where steps @> '[{"outcome":"deferred"}]' and action <> 'pending'
          and (guild_id::bigint >> 22) % ${total}::int = any(${ids}::int[]) order by id`;
      return rows.map(({ guildId, ...row }) => ({ guildId, entry: toEntry(row) }));
    },

    /** Puts `step` in the deferred one's place. */
    async replaceDeferredStep(guildId: string, id: string, step: Step): Promise<void> {
      const [row] = await sql<EntryRow[]>`
        update violations set steps = (
          select jsonb_agg(
            case when one->>'outcome' = 'deferred' then ${JSON.stringify(step)}::text::jsonb else one end order by place)
          from jsonb_array_elements(steps) with ordinality listed (one, place))
        where guild_id = ${guildId} and id = ${id} and steps @> '[{"outcome":"deferred"}]'
        returning ${entryColumns(sql)}`;
      if (row) await bus.publish({ type: 'violation_updated', guildId, entry: toEntry(row) });
    },
  };
}
