import type { Database } from '@bleep/core';

type Sql = Database['sql'];

const FIRST_USER = 1_100_000_000_000_000_000n;
const FIRST_CHANNEL = 1_200_000_000_000_000_000n;
const MEMBERS = 50_000;
/** A page searches for them, so they have a row however few there are. */
const RARE_MEMBER = 31_415;
const CHANNELS = 40;
const WORDS = 500;

/** The first of each is the busiest, which makes it the hardest to filter by. */
export const BUSIEST = { user: String(FIRST_USER), channel: String(FIRST_CHANNEL), word: 'word0' };

/** Fills one guild's log evenly over the 90 days that it keeps, and its analytics over a whole year. */
export async function seed(sql: Sql, guildId: string, rows: number): Promise<void> {
  await sql.begin(async (tx) => {
    await tx`set local work_mem = '256MB'`;
    await tx`set local maintenance_work_mem = '256MB'`;
    await tx`select setseed(0.5)`;
    // Building the indexes afterwards is several times quicker than filling them row by row.
    const indexes = await tx<{ indexname: string; indexdef: string }[]>`
      select indexname, indexdef from pg_indexes i where tablename = 'violations'
        and not exists (select from pg_constraint where conname = i.indexname)`;
    for (const { indexname } of indexes) await tx`drop index ${tx(indexname)}`;

    // Cubing a uniform number gives a few members, channels and words most of the rows, as in a real server.
    await tx`
      insert into violations (guild_id, key, user_id, username, channel_id, channel_name, words, severity, context,
        exact, detection_ms, strike_count, strikes_added, action, created_at, pardoned_at, pardoned_by)
      select ${guildId}, 1300000000000000000 + n, ${BUSIEST.user}::bigint + member, 'member' || member,
        ${BUSIEST.channel}::bigint + channel, 'channel-' || channel, array['word' || word],
        (array['strong', 'mild', 'strong', 'severe'])[1 + word % 4], 'message',
        true, 0.05, 1 + n % 5, 1, case when dice < 0.02 then 'kick' when dice < 0.13 then 'timeout' else 'delete' end,
        at, case when n % 100 = 0 then at end, case when n % 100 = 0 then 'owner' end
      from (
        select n, now() - interval '90 days' * (1 - n::float8 / ${rows}::int) as at, random() as dice,
          case when n = 1 then ${RARE_MEMBER}::int else floor(random() ^ 3 * ${MEMBERS}::int)::int end as member,
          floor(random() ^ 3 * ${CHANNELS}::int)::int as channel,
          floor(random() ^ 3 * ${WORDS}::int)::int as word
        from generate_series(1, ${rows}::int) n) drawn`;
    for (const { indexdef } of indexes) await tx.unsafe(indexdef);
    await tx`
      insert into steps (violation_id, kind, state)
      select id, kind, 'done' from violations, unnest(array['delete', 'notice']) kind`;

    await tx`
      insert into members (guild_id, user_id, last_violation_at)
      select ${guildId}, user_id, max(created_at) from violations group by user_id`;
    await tx`
      insert into strikes (violation_id, guild_id, user_id, created_at)
      select id, guild_id, user_id, created_at from violations where pardoned_at is null`;
    for (const daysAgo of [90, 180, 270]) {
      const shift = tx`bucket - interval '1 day' * ${daysAgo}::int`;
      const recent = tx`bucket > now() - interval '90 days'`;
      await tx`
        insert into stats_quarters select guild_id, ${shift}, violations, pardons, detection_ms
        from stats_quarters where ${recent} on conflict do nothing`;
      await tx`
        insert into stats_outcomes select guild_id, grain, ${shift}, severity, action, violations
        from stats_outcomes where ${recent} on conflict do nothing`;
      await tx`
        insert into stats_words select guild_id, grain, ${shift}, word, violations, pardons
        from stats_words where ${recent} on conflict do nothing`;
    }
  });
  // What autovacuum would have done over those 90 days.
  await sql`vacuum analyze`;
}
