import type { Context } from '../context';

const FLUSH_MS = 10_000;

export interface Usage {
  scanned: number;
  flagged: number;
  /** Mean time to judge a message; null before the first. */
  avgDetectionMs: number | null;
  guilds: number;
  /** Without the bot itself. Discord gives only a count, so someone who is in two servers is two. */
  members: number;
}

/** The installation's counters. They are written in batches, so that a clean message costs no query. */
export function createUsage({ sql, logger }: Context) {
  const zero = () => ({ scanned: 0, flagged: 0, detectionMs: 0 });
  /** Since this process started. */
  const own = zero();
  let written = zero();
  let flushing: Promise<void> | undefined;

  async function write() {
    const [from, to] = [written, { ...own }];
    if (to.scanned === from.scanned) return;
    await sql`
      insert into usage (scanned, flagged, detection_ms)
      values (${to.scanned - from.scanned}, ${to.flagged - from.flagged}, ${to.detectionMs - from.detectionMs})
      on conflict (singleton) do update set scanned = usage.scanned + excluded.scanned,
        flagged = usage.flagged + excluded.flagged, detection_ms = usage.detection_ms + excluded.detection_ms`;
    written = to;
  }

  function flush(): Promise<void> {
    flushing ??= write()
      .catch((err) => logger.debug({ err }, 'Counters wait for the next batch'))
      .finally(() => {
        flushing = undefined;
      });
    return flushing;
  }

  const timer = setInterval(flush, FLUSH_MS).unref();
  return {
    count(detectionMs: number, flagged: boolean): void {
      own.scanned++;
      own.detectionMs += detectionMs;
      if (flagged) own.flagged++;
    },

    own: () => ({ ...own }),

    async read(): Promise<Usage> {
      await flush();
      const [row] = await sql<Usage[]>`
        select coalesce(scanned, 0)::float8 as scanned, coalesce(flagged, 0)::float8 as flagged,
          detection_ms / nullif(scanned, 0) as "avgDetectionMs", guilds, members
        from (select count(*)::int as guilds, coalesce(sum(greatest(member_count - 1, 0)), 0)::float8 as members
              from guilds where removed_at is null) present
        left join usage on true`;
      return row ?? { scanned: 0, flagged: 0, avgDetectionMs: null, guilds: 0, members: 0 };
    },

    async close(): Promise<void> {
      clearInterval(timer);
      await flushing;
      await flush();
    },
  };
}
