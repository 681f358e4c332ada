import { type Database, LIMITS } from '@bleep/core';
import { BUSIEST } from './seed';

type Sql = Database['sql'];

export const TIME_ZONE = 'America/New_York';

export interface Page {
  name: string;
  query: string;
  /** The same figures, by the obvious queries on the violations table with the same indexes. */
  baseline(): Promise<unknown>;
}

export function pagesOf(sql: Sql, guildId: string, rows: number): Page[] {
  const log = () => sql`violations where guild_id = ${guildId}`;

  function overview(name: string, range: string, unit: string, span: string): Page {
    const inRange = () => sql`${log()} and created_at > now() - ${span}::interval`;
    return {
      name: `Overview, ${name}`,
      query: `range=${range}`,
      baseline: () =>
        Promise.all([
          sql`select count(*) from ${log()}`,
          sql`select count(distinct user_id), avg(detection_ms), count(pardoned_at) from ${inRange()}`,
          sql`select date_trunc(${unit}, created_at, ${TIME_ZONE}), count(*) from ${inRange()} group by 1`,
          sql`select unnest(words), count(*) from ${inRange()} group by 1 order by 2 desc limit 5`,
        ]),
    };
  }

  function logs(name: string, query: string, filter = sql``, page = 1): Page {
    const size = LIMITS.logsPageSize;
    return {
      name: `Logs, ${name}`,
      query: `tab=logs&page=${page}&${query}`,
      baseline: () =>
        Promise.all([
          sql`select count(*) from ${log()} ${filter}`,
          sql`select * from ${log()} ${filter} order by created_at desc limit ${size} offset ${(page - 1) * size}`,
          sql`select distinct channel_id, action from ${log()}`,
        ]),
    };
  }

  const last = Math.ceil(rows / LIMITS.logsPageSize);
  const channel = sql`and channel_id = ${BUSIEST.channel}`;
  const action = sql`and action = 'delete'`;
  const hour = sql`and extract(hour from created_at at time zone ${TIME_ZONE}) = 20`;
  const named = (part: string) => sql`and username ilike ${`%${part}%`}`;
  const word = (name: string) => sql`and ${name} = any(words)`;
  const strong = sql`and severity = 'strong'`;
  const month = new Date(Date.now() - 30 * 86_400_000);
  const from = `from=${month.toISOString().slice(0, 10)}`;
  const since = sql`and created_at >= ${month}`;
  return [
    overview('24 hours', '24h', 'hour', '24 hours'),
    overview('30 days', '30d', 'day', '30 days'),
    overview('1 year', '1y', 'day', '1 year'),
    logs('first page', ''),
    logs('middle page', '', undefined, Math.ceil(last / 2)),
    logs('last page', '', undefined, last),
    logs('busiest channel', `channel=${BUSIEST.channel}`, channel),
    logs('commonest action, late page', 'action=delete', action, Math.ceil(last * 0.43)),
    logs('one hour of the day', 'hour=20', hour),
    logs(
      'channel, action and hour',
      `channel=${BUSIEST.channel}&action=delete&hour=20`,
      sql`${channel} ${action} ${hour}`,
    ),
    logs('busiest member', `user=${BUSIEST.user}`, sql`and user_id = ${BUSIEST.user}`),
    logs('search for one name', 'q=Member31415', named('member31415')),
    logs('search for the busiest id', `q=${BUSIEST.user}`, sql`and user_id = ${BUSIEST.user}`),
    logs('search that a fifth of the names match', 'q=ber2', named('ber2')),
    logs('search that every name matches', 'q=mem', named('mem')),
    logs('commonest word', `word=${BUSIEST.word}`, word(BUSIEST.word)),
    logs('commonest severity', 'severity=strong', strong),
    logs('last 30 days', from, since),
    logs('word and action', `word=${BUSIEST.word}&action=delete`, sql`${word(BUSIEST.word)} ${action}`),
    logs('every name and severity', 'q=mem&severity=strong', sql`${named('mem')} ${strong}`),
    logs('a fifth of the names and severity', 'q=ber2&severity=strong', sql`${named('ber2')} ${strong}`),
    logs('a fifth of the names and dates', `q=ber2&${from}`, sql`${named('ber2')} ${since}`),
    logs(
      'name, word, severity and dates',
      `q=ber2&word=${BUSIEST.word}&severity=strong&${from}`,
      sql`${named('ber2')} ${word(BUSIEST.word)} ${strong} ${since}`,
    ),
    {
      ...logs('', `member=${BUSIEST.user}`, sql`and user_id = ${BUSIEST.user}`),
      name: 'Page of the busiest member',
    },
  ];
}
