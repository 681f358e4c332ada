import { markErasure } from '../backup/automatic/pending-erasure';
import type { Context } from '../context';
import { strikeWindowStart } from '../moderation/strike-window';
import { pruneSessions } from '../sessions/store';
import { CATCH_UP, DEFAULT_SETTINGS, RETENTION, type Settings } from '../shared';
import { DAY, HOUR, type Job, type JobContext } from './job';

/** Small enough that the embedded database's one connection is never held for long. */
const BATCH = 5_000;

const daysAgo = ({ now }: Context, days: number) => new Date(+now() - days * DAY);

async function deleteOldViolations(context: JobContext): Promise<number> {
  const { sql } = context;
  const cutoff = daysAgo(context, RETENTION.violationDays);
  // Guild by guild, because the index begins with the guild and a statement then locks one guild's counts.
  const guilds = await sql<{ id: string }[]>`
    select id from guilds where (select min(created_at) from violations where guild_id = guilds.id) < ${cutoff}`;
  let deleted = 0;
  for (const { id } of guilds) {
    for (let count = BATCH; count === BATCH; deleted += count) {
      if (!(await context.mayContinue())) return deleted;
      ({ count } = await sql`
        delete from violations where id = any(array(
          select id from violations where guild_id = ${id} and created_at < ${cutoff} limit ${BATCH}))`);
    }
  }
  return deleted;
}

async function deleteLapsedStrikes({ sql, now }: Context): Promise<void> {
  const guilds = await sql<{ id: string; settings: Partial<Settings> }[]>`
    select id, settings from guilds where settings->>'strike_expiry' <> 'never'`;
  const starts = guilds.map(({ settings }) => strikeWindowStart({ ...DEFAULT_SETTINGS, ...settings }, now()));
  await sql`
    delete from strikes
    using unnest(${guilds.map(({ id }) => id)}::text[], ${starts}::timestamptz[]) counted (guild_id, since)
    where strikes.guild_id = counted.guild_id and created_at < since`;
}

/** The export made at the bot's removal is the last of a server's data, so its end is an erasure. */
function deleteExpiredBackups({ sql, now }: Context): Promise<void> {
  return sql.begin(async (tx) => {
    const deleted = await tx`delete from config_backups where expires_at <= ${now()} returning reason`;
    if (deleted.some(({ reason }) => reason === 'removal')) await markErasure(tx);
  });
}

/** Deletes everything that has outlived its promise in `RETENTION`. */
export const retention: Job = {
  name: 'retention',
  everyMs: HOUR,
  async run(context) {
    const { sql, logger } = context;
    const ago = (days: number) => daysAgo(context, days);

    await sql`delete from error_logs where created_at < ${ago(RETENTION.errorDays)}`;
    await sql`delete from catch_ups where created_at < ${ago(RETENTION.catchUpDays)}`;
    await sql`delete from unread_texts where hour < ${ago(RETENTION.catchUpDays)}`;
    await sql`
      delete from exempt_members
      where seen_at < ${ago(RETENTION.exemptDays)} or ended_at < ${ago(CATCH_UP.hours / 24)}`;
    await sql`delete from guild_apps where seen_at < ${ago(RETENTION.appDays)}`;
    await deleteExpiredBackups(context);
    await sql`delete from config_history where created_at < ${ago(RETENTION.historyDays)}`;
    await sql`delete from strike_adjustments where created_at < ${ago(RETENTION.violationDays)}`;
    await sql`delete from erasures where erased_at < ${ago(RETENTION.violationDays)}`;
    await sql`delete from review_items where lapses_at <= ${context.now()}`;
    await sql`delete from direct_messages where sent_at < ${ago(1)}`;
    await sql`delete from feedback where created_at < ${ago(RETENTION.feedbackDays)}`;
    await sql`delete from stats_quarters where bucket < ${ago(RETENTION.analyticsDays)}`;
    await sql`delete from stats_outcomes where bucket < ${ago(RETENTION.analyticsDays)} or violations = 0`;
    await sql`delete from stats_words where bucket < ${ago(RETENTION.analyticsDays)}`;
    await sql`delete from uptime_days where day < ${ago(RETENTION.analyticsDays)}::timestamptz::date`;
    await sql`delete from shards where greatest(seen_at, held_until) < ${ago(1)}`;

    await pruneSessions(context);
    await deleteLapsedStrikes(context);
    await sql`
      delete from members where last_violation_at < ${ago(RETENTION.violationDays)} and not exists (
        select from strikes where guild_id = members.guild_id and user_id = members.user_id)`;
    const violations = await deleteOldViolations(context);
    await sql`delete from log_counts where violations = 0`;
    await sql`
      delete from log_threads t
      where not exists (select from log_counts where guild_id = t.guild_id and channel_id = t.id)
        and not exists (select from review_items where guild_id = t.guild_id and channel_id = t.id)`;
    if (violations > 0) logger.info({ violations }, 'Deleted expired violations');
  },
};
