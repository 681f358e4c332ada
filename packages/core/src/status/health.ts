import type { Context } from '../context';
import { type DiscordWait, within } from '../shared';
import type { DiscordWaits } from './discord-waits';
import type { WriteMonitor } from './write-monitor';

const DATABASE_WAIT_MS = 3_000;
/** A shard that was not seen connected for this long is down. */
const SEEN_MS = 45_000;
const UPTIME_DAYS = 30;
const MINUTE = 60_000;
const MINUTES_A_DAY = 1_440;

export interface Health {
  database: 'up' | 'down';
  /** `failing` when those of any process are. */
  writes: 'ok' | 'failing';
  redis: 'up' | 'down' | 'off';
  /** `partial`: some shards are missing. `unknown`: the database, which would say, is down or takes no writes. */
  bot: 'up' | 'partial' | 'down' | 'unknown';
  /** The long waits for Discord in any process. */
  waits: DiscordWait[];
  /** All of the above are well. */
  ok: boolean;
  databaseMs: number | null;
}

export function createHealth(
  { sql, bus, logger, now }: Context,
  monitor: WriteMonitor,
  discordWaits: DiscordWaits,
) {
  const noted = (err: unknown) => void logger.debug({ err }, 'The database did not answer');
  let notedMinute: number | undefined;

  function botState(shards: { total: number }[]): Health['bot'] {
    const total = shards[0]?.total;
    if (total && shards.filter((one) => one.total === total).length >= total) return 'up';
    if (monitor.isFailingAnywhere()) return 'unknown';
    return total ? 'partial' : 'down';
  }

  return {
    /** Never rejects, and answers within a few seconds. Given a guild, it adds the waits of that one alone. */
    async health(guildId?: string): Promise<Health> {
      const started = performance.now();
      const query = sql<{ total: number }[]>`
        select total from shards where seen_at > ${new Date(+now() - SEEN_MS)} order by seen_at desc`;
      const shards = await within(DATABASE_WAIT_MS, query.catch(noted), undefined);
      const redis = bus.state();
      const writes = monitor.isFailingAnywhere() ? 'failing' : 'ok';
      const waits = discordWaits.current(guildId);
      if (!shards)
        return { database: 'down', writes, redis, waits, bot: 'unknown', ok: false, databaseMs: null };
      const bot = botState(shards);
      const ok = bot === 'up' && writes === 'ok' && redis !== 'down' && !waits.length;
      return { database: 'up', writes, redis, bot, waits, ok, databaseMs: performance.now() - started };
    },

    /** A bot is connected now. It writes once a minute, and never rejects. */
    async noteUptime(): Promise<void> {
      const at = now();
      const minute = Math.floor(+at / MINUTE);
      if (minute === notedMinute) return;
      const written = await sql`
        insert into uptime_days
        values (${at.toISOString().slice(0, 10)}::text::date, B'1'::bit(1440) >> ${minute % MINUTES_A_DAY}::int)
        on conflict (day) do update set minutes = uptime_days.minutes | excluded.minutes`.catch(noted);
      if (written) notedMinute = minute;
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
      // The present minute is left out: it may be yet to be noted.
      if (first >= thisMinute) return 1;
      return up.filter((minute) => minute >= first && minute < thisMinute).length / (thisMinute - first);
    },
  };
}
