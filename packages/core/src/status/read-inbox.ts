import type { Sql } from 'postgres';

const NEWEST = 1_000;

/** The newest stored feedback, oldest first. */
export function readFeedback(sql: Sql) {
  return sql`
    select created_at as time, guild_id, user_id, username, subject, body
    from (select * from feedback order by id desc limit ${NEWEST}) newest order by id`;
}

/** The newest entries of the error log, oldest first. */
export function readErrorLog(sql: Sql) {
  return sql`
    select created_at as time, guild_id, source, message
    from (select * from error_logs order by id desc limit ${NEWEST}) newest order by id`;
}
