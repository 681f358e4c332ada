import type { Sql } from 'postgres';

/** Up to so many members are looked up one by one. For more, it is quicker to test each row in time order. */
const FEW = 2_000;

/** For SQL's `translate`, because its `lower` knows only the letters of the database's locale. */
function casesOf(text: string) {
  const pairs = [...text].flatMap((letter) => {
    const capital = letter.toUpperCase();
    return capital.length === letter.length ? [{ capital, letter }] : [];
  });
  return {
    from: pairs.map(({ capital }) => capital).join(''),
    to: pairs.map(({ letter }) => letter).join(''),
  };
}

/** The members with that id, or with `query` in any name that the log holds for them, and how many rows they have. */
export async function findMembers(sql: Sql, guildId: string, query: string) {
  const wanted = query.replace(/^@(?=.)|^<@!?(\d+)>$/, '$1').toLowerCase();
  const { from, to } = casesOf(wanted);
  const names = sql`log_names where guild_id = ${guildId}`;
  const matching = sql`
    select user_id from ${names} and (user_id = ${wanted} or strpos(translate(username, ${from}, ${to}), ${wanted}) > 0)`;
  const [found] = await sql<{ violations: number | null; ids: string[] | null }[]>`
    select sum(violations)::int as violations, (array_agg(user_id))[:${FEW + 1}::int] as ids
    from ${names} and (user_id in (${matching})) is true`;
  const ids = found?.ids ?? [];
  return {
    violations: found?.violations ?? 0,
    // "is true" keeps it a test of each row, where the planner would join and then sort them all.
    condition:
      ids.length > FEW ? sql`(user_id in (${matching})) is true` : sql`user_id = any(${ids}::text[])`,
  };
}
