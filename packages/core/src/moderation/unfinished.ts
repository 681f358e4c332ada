import type { Context } from '../context';
import type { LogEntry } from '../shared';
import type { Shards } from '../status/shard-lease';
import type { Case } from './case';
import { type EntryRow, entryColumns, toEntry } from './entries';
import type { WriteQueue } from './write-queue';

export interface UnfinishedCase extends Case {
  entry: LogEntry;
  key: string;
  timeoutUntil: Date | null;
}

type Row = EntryRow & Pick<UnfinishedCase, 'guildId' | 'plan' | 'work' | 'key' | 'timeoutUntil'>;

/** The plans that other runners left. */
export function createUnfinished({ sql, bus }: Context, queue: WriteQueue) {
  async function reassign({ runner, ids }: { runner: string; ids: string[] }): Promise<UnfinishedCase[]> {
    const rows = await sql<Row[]>`
      with taken as (
        update violations set work = work || jsonb_build_object('runner', ${runner}::text)
        where id = any(${ids}::bigint[]) and work is not null returning *)
      select ${entryColumns(sql)}, guild_id as "guildId", plan, work, key, timeout_until as "timeoutUntil"
      from taken order by id`;
    return rows.map(({ guildId, plan, work, key, timeoutUntil, ...row }) => ({
      ...{ id: row.id, guildId, userId: row.user_id, strikes: row.strike_count, plan, work },
      ...{ entry: toEntry(row), key, timeoutUntil },
    }));
  }

  // Through the queue, so that a lost acknowledgement does not leave them with a runner that never heard of them.
  const take = queue.writer((wanted: Parameters<typeof reassign>[0][]) => Promise.all(wanted.map(reassign)), {
    followUp: true,
  });

  return {
    /** Gives `runner` the unfinished cases of its shards' guilds, oldest first. It must hold their lease. */
    async adopt(runner: string, { ids, total }: Shards, isAvailable: (guildId: string) => boolean) {
      const left = await sql<{ id: string; guild_id: string }[]>`
        select id, guild_id from violations
        where work is not null and work->>'runner' <> ${runner}
          and (guild_id::bigint >> 22) % ${total}::int = any(${ids}::int[])`;
      const wanted = left.filter(({ guild_id }) => isAvailable(guild_id)).map(({ id }) => id);
      return (wanted.length && (await take({ runner, ids: wanted }))) || [];
    },

    /** An older release stored too little to resume a plan from, or to say how far it got. */
    async settleUnknown(guildIds: string[]): Promise<void> {
      const settled = await sql<{ guild_id: string }[]>`
        update violations set action = 'unknown'
        where guild_id = any(${guildIds}::text[]) and action = 'pending' and work is null returning guild_id`;
      for (const guildId of new Set(settled.map(({ guild_id }) => guild_id)))
        await bus.publish({ type: 'guild_changed', guildId });
    },
  };
}
