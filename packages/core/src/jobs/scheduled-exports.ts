import { tz } from '@date-fns/tz';
import { startOfDay, startOfISOWeek, startOfMonth } from 'date-fns';
import { exportLog } from '../reports/export';
import { openLog } from '../reports/logs';
import type { ExportSchedule } from '../shared';
import { isOutage } from '../storage/outage';
import { type Job, type JobContext, MINUTE } from './job';

/** Under Discord's 10 MiB, with room for the rest of the request. */
const PART_BYTES = 9 * 1024 * 1024;

const PERIOD_START = { daily: startOfDay, weekly: startOfISOWeek, monthly: startOfMonth };

interface Subscription {
  id: string;
  schedule: Exclude<ExportSchedule, 'off'>;
  channel: string;
  /** The end of the last export, or when the schedule was turned on. */
  since: Date;
}

/** Cuts a CSV, whose first chunk is its heading and whose others are whole rows, into files that each open alone. */
export async function* splitCsv(chunks: AsyncIterable<string>, maxBytes: number): AsyncGenerator<Buffer> {
  let part: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = Buffer.from(chunk);
    if (part.length > 1 && size + bytes.length > maxBytes) {
      yield Buffer.concat(part);
      part = part.slice(0, 1);
      size = part[0]?.length ?? 0;
    }
    part.push(bytes);
    size += bytes.length;
  }
  yield Buffer.concat(part);
}

/** Discord shows it in each reader's own time zone. */
const timestamp = (date: Date) => `<t:${Math.floor(+date / 1000)}:f>`;

async function post(context: JobContext, { id, schedule, channel, since }: Subscription, until: Date) {
  const visible = await context.visibility.toReaders(id, await context.discord.fetchLayout(id), channel);
  const { body } = await exportLog(openLog(context, id, visible), until, 'csv', { since, until });
  const lastDay = new Date(+until - 1).toISOString().slice(0, 10);
  let number = 0;
  for await (const data of splitCsv(body, PART_BYTES)) {
    const later = ++number > 1;
    await context.discord.postFile(channel, {
      content: `The ${schedule} violation log, from ${timestamp(since)} to ${timestamp(until)}${later ? ` (part ${number})` : ''}.`,
      name: `violation-logs-${lastDay}${later ? `-part-${number}` : ''}.csv`,
      data,
    });
  }
}

/** Posts each guild's log after every UTC day, week or month. Periods that were missed come in one file. */
export const scheduledExports: Job = {
  name: 'scheduled-exports',
  everyMs: 15 * MINUTE,
  async run(context) {
    const { sql, logger, now } = context;
    const subscriptions = await sql<Subscription[]>`
      select id, settings->>'export_schedule' as schedule, settings->>'export_channel_id' as channel,
        exported_until as since
      from guilds
      where removed_at is null and settings->>'export_schedule' <> 'off'
        and settings->>'export_channel_id' is not null and exported_until is not null
      order by exported_until desc`;
    for (const subscription of subscriptions) {
      const until = new Date(+PERIOD_START[subscription.schedule](now(), { in: tz('UTC') }));
      if (until <= subscription.since) continue;
      if (!(await context.mayContinue())) return;
      try {
        // In this order a crash repeats a file; in the other it would lose one.
        await post(context, subscription, until);
        await sql`update guilds set exported_until = greatest(exported_until, ${until}) where id = ${subscription.id}`;
      } catch (err) {
        if (isOutage(err)) throw err;
        logger.warn(
          { err, guildId: subscription.id },
          'A scheduled export was not posted and will be tried again',
        );
      }
    }
  },
};
