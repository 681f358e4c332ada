import type { Fragment } from 'postgres';
import { z } from 'zod';
import type { Context } from '../context';
import { columnsWithoutSteps, toViolation, type ViolationRow, violationColumns } from '../enforcement/read';
import { isVisible, redact, type Visible } from '../rights/visibility';
import {
  type ActionTaken,
  LIMITS,
  type LogFilter,
  type LogPage,
  type Paging,
  type Violation,
} from '../shared';
import { isRowId, validate } from '../support/validate';
import { planLogQuery } from './log-query';

const EXPORT_BATCH = 2_000;
const limitError = `must be a whole number from 1 to ${LIMITS.logsPageSizeMax}`;
export const limitSchema = z.int(limitError).min(1, limitError).max(LIMITS.logsPageSizeMax, limitError);
const pagingSchema = z.object({
  page: z.int('must be a whole number from 1').min(1, 'must be a whole number from 1').default(1),
  limit: limitSchema.default(LIMITS.logsPageSize),
});

export type LogQuery = LogFilter & Paging & { limit?: number };
type Plan = Awaited<ReturnType<typeof planLogQuery>>;

/** One guild's log, with the entries of the channels that are not `visible` redacted. */
export function openLog({ sql }: Context, guildId: string, visible: Visible) {
  const toShown = (row: ViolationRow) => redact(toViolation(row), visible);
  const forward = sql`order by created_at desc, id desc`;
  const backward = sql`order by created_at, id`;
  const read = (rows: Fragment, slice: Fragment) => sql<ViolationRow[]>`
    select ${violationColumns(sql)} from violations where id = any(array(select id from ${rows} ${slice})) ${forward}`;

  /** Not as a comparison of rows, which the index cannot combine with the ranges of an hour's filter. */
  function beyond(id: string, side: 'older' | 'newer') {
    const time = sql`(select created_at from violations where guild_id = ${guildId} and id = ${id})`;
    return side === 'older'
      ? sql`and created_at <= ${time} and (created_at < ${time} or id < ${id})`
      : sql`and created_at >= ${time} and (created_at > ${time} or id > ${id})`;
  }

  /** Undefined if that row is gone, or nothing lies beyond it. */
  async function listVia(
    { rows, count }: Plan,
    page: number,
    limit: number,
    via: NonNullable<Paging['via']>,
  ) {
    const slice = sql`limit ${limit} offset ${(Math.abs(page - via.page) - 1) * limit}`;
    const found = await (page > via.page
      ? read(rows(beyond(via.id, 'older')), sql`${forward} ${slice}`)
      : read(rows(beyond(via.id, 'newer')), sql`${backward} ${slice}`));
    const last = found.at(-1);
    if (!last) return undefined;
    // In this order, a row that arrives between the two cannot add a page.
    const total = await count();
    const [passed] = await sql<{ rows: number }[]>`
      select count(*)::int + 1 as rows from ${rows(beyond(last.id, 'newer'))}`;
    const left = Math.max(0, total - (passed?.rows ?? 0));
    return { logs: found.map(toShown), page, pages: page + Math.ceil(left / limit), total };
  }

  return {
    /** Those of `ids` that the log still holds. */
    async among(ids: string[]): Promise<Violation[]> {
      const rows = await sql<ViolationRow[]>`
        select ${violationColumns(sql)} from violations
        where guild_id = ${guildId} and id = any(${ids.filter(isRowId)}::bigint[])`;
      return rows.map(toShown);
    },

    /** Newest first. A page past the end is empty. */
    async list(query: LogQuery = {}): Promise<LogPage> {
      const { page, limit } = validate(pagingSchema, query);
      const plan = await planLogQuery(sql, guildId, query, visible);
      const beside = query.via && query.via.page !== page && (await listVia(plan, page, limit, query.via));
      if (beside) return beside;
      const { rows, count } = plan;

      // The first page need not wait for the count.
      const [total, first] = await Promise.all([
        count(),
        page === 1 ? read(rows(), sql`${forward} limit ${limit}`) : undefined,
      ]);
      const pages = Math.max(1, Math.ceil(total / limit));
      if (page > pages) return { logs: [], page, pages, total };

      // A late page is counted off from the far end, so that the last is as quick as the first.
      const skipped = (page - 1) * limit;
      const size = Math.min(limit, total - skipped);
      const slice =
        skipped > total / 2
          ? sql`${backward} limit ${size} offset ${total - skipped - size}`
          : sql`${forward} limit ${limit} offset ${skipped}`;
      const found = first ?? (await read(rows(), slice));
      return { logs: found.map(toShown), page, pages, total };
    },

    /** The channels and actions that the log holds, for its filter menus. */
    async facets() {
      const held = sql`log_counts where guild_id = ${guildId} and violations > 0`;
      const [channels, actions] = await Promise.all([
        sql<{ id: string; name: string }[]>`
          select seen.channel_id as id, (
            select channel_name from violations where guild_id = ${guildId} and channel_id = seen.channel_id
            order by created_at desc limit 1) as name
          from (select distinct channel_id from ${held} and channel_id <> '') seen order by name`,
        sql<{ action: ActionTaken; count: number }[]>`
          select action, sum(violations)::int as count from ${held} group by action order by action`,
      ]);
      return {
        channels: channels.filter(({ id }) => isVisible(visible, id)),
        actions: actions.map(({ action }) => action),
        total: actions.reduce((total, { count }) => total + count, 0),
      };
    },

    /**
     * Checks the filter, then gives every row that passes, without steps, newest first. Each batch is a query of its own: a
     * cursor would hold a connection for as long as a slow download lasts.
     */
    async batches(filter: LogFilter): Promise<AsyncGenerator<Violation[]>> {
      const { rows } = await planLogQuery(sql, guildId, filter, visible);
      return (async function* () {
        for (let after = sql``; ; ) {
          const found = await sql<(ViolationRow & { position: string })[]>`
            select ${columnsWithoutSteps(sql)}, created_at::text as position from violations
            where id = any(array(select id from ${rows(after)} order by created_at desc, id desc limit ${EXPORT_BATCH}))
            order by created_at desc, id desc`;
          const last = found.at(-1);
          if (!last) return;
          yield found.map(({ position: _, ...row }) => toShown(row));
          after = sql`and (created_at, id) < (${last.position}::text::timestamptz, ${last.id}::bigint)`;
        }
      })();
    },
  };
}

export type Log = ReturnType<typeof openLog>;
