import type { Severity } from '@profanity/filter-engine';
import type { Sql } from 'postgres';

/** So many ids are passed to a query as a list, which the planner can then weigh. */
const FEW = 2_000;

/** A name in lower case, as far as `wanted` can tell. By itself, `lower` knows only the database's locale. */
function lowerName(sql: Sql, wanted: string) {
  const letters = [...wanted].filter((letter) => /^\P{ASCII}$/u.test(letter.toUpperCase()));
  const [from, to] = [letters.join('').toUpperCase(), letters.join('')];
  return sql`lower(${letters.length ? sql`translate(username, ${from}, ${to})` : sql`username`} collate "C")`;
}

/**
 * The members with that id, or with `query` in any name that the log holds for them, and how many rows of that
 * severity they have. Both conditions pass the same rows. `byIndex` suits reading all of them, and `byRow`
 * reading the newest.
 */
export async function findMembers(sql: Sql, guildId: string, query: string, severity?: Severity) {
  const wanted = query.replace(/^@(?=.)|^<@!?(\d+)>$/, '$1').toLowerCase();
  const names = sql`log_names where guild_id = ${guildId}`;
  const matching = sql`
    select user_id from ${names} and (user_id = ${wanted} or strpos(${lowerName(sql, wanted)}, ${wanted}) > 0)`;
  const [found] = await sql<{ violations: number | null; ids: string[] | null; others: string[] | null }[]>`
    select sum(violations) filter (where matches)::int as violations,
      (array_agg(user_id) filter (where matches))[:${FEW + 1}::int] as ids,
      (array_agg(user_id) filter (where not matches))[:${FEW + 1}::int] as others
    from (select user_id, ${sql(severity ?? 'violations')} as violations, user_id in (${matching}) as matches from ${names} offset 0) tested`;
  const [violations, ids, others] = [found?.violations ?? 0, found?.ids ?? [], found?.others ?? []];

  if (Math.min(ids.length, others.length) <= FEW) {
    const listed =
      ids.length <= FEW ? sql`user_id = any(${ids}::text[])` : sql`user_id <> all(${others}::text[])`;
    return { violations, byIndex: listed, byRow: listed };
  }
  return {
    violations,
    byIndex: sql`user_id = any(array(${matching}))`,
    // "is true" keeps it a test of each row, where the planner would join and then sort them all.
    byRow: sql`(user_id in (${matching})) is true`,
  };
}
