import { randomUUID } from 'node:crypto';
import type { Context } from '../context';
import { within } from '../shared';
import type { WriteMonitor } from './write-monitor';

/** A holder renews this often. Once it has failed to for `expiresMs`, another process may take over. */
export const LEASE = { renewMs: 2_000, expiresMs: 6_000 };
/** The advisory lock that those who want a lease queue on: "shard" in ASCII. */
const LOCK_KEY = 0x73_68_61_72_64;
const RELEASE_WAIT_MS = 3_000;

export interface Shards {
  ids: number[];
  total: number;
}

/**
 * The right to act for some shards, which one process has at a time. It is a row, since a lock that lasts for a
 * session does not pass through PgBouncer. Its times are the database's, so the processes' clocks may differ.
 */
export function createShardLease({ sql, now }: Context, monitor: WriteMonitor, { ids, total }: Shards) {
  const holder = randomUUID();
  const tracked = monitor.track();
  const heldUntil = () => sql`now() + ${LEASE.expiresMs}::int * interval '1 ms'`;
  /** Under another total too: two shards share guilds when their ids agree modulo the totals' common divisor. */
  const overlaps = () => sql`exists (
    select from unnest(${ids}::int[]) wanted where (id - wanted) % gcd(total, ${total}::int) = 0)`;
  const othersHeld = () => sql`
    select from shards where ${overlaps()} and holder <> ${holder}::uuid and held_until > now()`;

  async function written<T>(write: () => Promise<T>): Promise<T> {
    const result = await tracked.attempt(write);
    tracked.settled();
    return result;
  }

  const take = () =>
    sql.begin(async (tx) => {
      await tx`select pg_advisory_xact_lock(${LOCK_KEY}::bigint)`;
      if ((await tx`${othersHeld()}`).count) return false;
      await tx`delete from shards where ${overlaps()}`;
      await tx`
        insert into shards (id, total, seen_at, holder, held_until)
        select unnest(${ids}::int[]), ${total}, 'epoch', ${holder}, ${heldUntil()}`;
      return true;
    });

  async function renew(connected: number[]): Promise<boolean> {
    const { count } = await sql`
      update shards set held_until = ${heldUntil()},
        seen_at = case when id = any(${connected}::int[]) then ${now()}::timestamptz else seen_at end
      where holder = ${holder}`;
    return count === ids.length || take();
  }

  return {
    /** Also names the runner of the steps that this process takes under the lease. */
    holder,
    /** False while another process has any of the shards. */
    take: () => written(take),
    /** As `take`, but it only reads. */
    async isFree(): Promise<boolean> {
      const { count } = await othersHeld();
      // A process that waits has nothing to write.
      if (count) tracked.settled();
      return !count;
    },
    /** `connected` are those of the shards that are. False when another process has taken over. */
    renew: (connected: number[]) => written(() => renew(connected)),

    /** Never rejects: a lease that cannot be released expires. */
    async release(): Promise<void> {
      tracked.settled();
      const releasing = sql`delete from shards where holder = ${holder}`.catch(() => undefined);
      await within(RELEASE_WAIT_MS, releasing, undefined);
    },
  };
}

export type ShardLease = ReturnType<typeof createShardLease>;
