import type { Context } from '../context';
import { within } from '../shared';

/** How often a connected bot process should call `heartbeat`. */
export const HEARTBEAT_MS = 15_000;
const DATABASE_WAIT_MS = 3_000;
const UPTIME_DAYS = 30;
const MINUTE = 60_000;
const MINUTES_A_DAY = 1_440;

export interface Health {
  database: 'up' | 'down';
  redis: 'up' | 'down' | 'off';
  /** `partial`: some shards are missing. `unknown`: the database, which would say, is down. */
  bot: 'up' | 'partial' | 'down' | 'unknown';
  /** All of the above are well. */
  ok: boolean;
  databaseMs: number | null;
}

export function createHealth({ sql, bus, logger, now }: Context) {
  const noted = (err: unknown) => void logger.debug({ err }, 'The database did not answer');

  return {
    /** Never rejects, and answers within a few seconds. */
    async health(): Promise<Health> {
      const started = performance.now();
      const query = sql<{ total: number }[]>`
        select total from shards where seen_at > ${new Date(+now() - 3 * HEARTBEAT_MS)} order by seen_at desc`;
      const shards = await within(DATABASE_WAIT_MS, query.catch(noted), undefined);
      const redis = bus.state();
      if (!shards) return { database: 'down', redis, bot: 'unknown', ok: false, databaseMs: null };
      const total = shards[0]?.total;
      const bot = !total
        ? 'down'
        : shards.filter((one) => one.total === total).length < total
          ? 'partial'
          : 'up';
      return {
        database: 'up',
        redis,
        bot,
        ok: bot === 'up' && redis !== 'down',
        databaseMs: performance.now() - started,
      };
    },

    /** These shards are connected now. Never rejects. */
    async heartbeat(ids: readonly number[], total: number): Promise<void> {
      if (!ids.length) return;
      const at = now();
      const minute = Math.floor(+at / MINUTE) % MINUTES_A_DAY;
      await sql`
        with seen as (
          insert into shards select unnest(${ids}::int[]), ${total}, ${at}
          on conflict (id) do update set total = excluded.total, seen_at = excluded.seen_at)
        insert into uptime_days values (${at.toISOString().slice(0, 10)}::text::date, B'1'::bit(1440) >> ${minute}::int)
        on conflict (day) do update set minutes = uptime_days.minutes | excluded.minutes`.catch(noted);
    },

    /** These shards stopped on purpose. Never rejects. */
    async signOff(ids: readonly number[]): Promise<void> {
      await within(
        DATABASE_WAIT_MS,
        sql`delete from shards where id = any(${ids}::int[])`.catch(noted),
        undefined,
      );
    },

    /** The share of minutes with a connected bot, over the last 30 days or since the first. Null before that. */
    async uptime(): Promise<number | null> {
      const thisMinute = Math.floor(+now() / MINUTE);
      const days = await sql<{ day: number; minutes: string }[]>`
        select day - date '1970-01-01' as day, minutes::text from uptime_days order by 1`;
      const up = days.flatMap(({ day, minutes }) =>
        Array.from(minutes.matchAll(/1/g), ({ index }) => day * MINUTES_A_DAY + index),
      );
      if (up[0] === undefined) return null;
      const first = Math.max(up[0], thisMinute - UPTIME_DAYS * MINUTES_A_DAY);
      // The present minute is left out: its heartbeat may be yet to come.
      if (first >= thisMinute) return 1;
      return up.filter((minute) => minute >= first && minute < thisMinute).length / (thisMinute - first);
    },
  };
}
