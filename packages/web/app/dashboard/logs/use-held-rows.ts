import type { LogPage, Violation } from '@bleep/core/shared';
import { useFetcher, useLocation } from '@remix-run/react';
import { useEffect, useState } from 'react';
import { useDashboard } from '../data/context';
import type { Load } from '../data/use-shown';
import { dashboardUrl } from '../tabs';

/** Those entries as they are now, with null for one that is gone. Remix loads them again whenever it loads the page. */
function useEntries(ids: string[]): Record<string, Violation | null> {
  const { guild } = useDashboard();
  const url = dashboardUrl(guild.id, 'logs', { held: ids.join() });
  const { load, data } = useFetcher<Load>({ key: url });
  const isNeeded = ids.length > 0;
  useEffect(() => {
    if (isNeeded) load(url);
  }, [isNeeded, url, load]);
  const view = data?.dashboard?.view;
  return view?.name === 'held' ? view.entries : {};
}

/**
 * Keeps a list's rows in their places, so that a click lands on the row that was reached for. What they say is
 * still brought up to date, and newer rows are only counted.
 */
export function useHeldRows(view: LogPage) {
  const { now, timeZone, loadedAt, stale } = useDashboard();
  // A first visit is drawn in UTC, where a day's or an hour's filter finds other rows.
  const key = useLocation().key + timeZone;
  /** The rows go on following each load, until they have one that worked and began after `followsUntil`. */
  const take = (followsUntil: number) => ({
    key,
    loadedAt,
    isFinal: loadedAt >= followsUntil && !stale,
    followsUntil,
    at: now,
    rows: view.logs,
    total: view.total,
  });
  const [kept, keep] = useState(() => take(0));

  const onPage = (row: Violation) => view.logs.find(({ id }) => id === row.id);
  // Before any has left the page, so that the load which takes one away also says what became of it.
  const entries = useEntries(kept.rows.map(({ id }) => id));
  const rows = kept.rows.flatMap((row) => onPage(row) ?? (row.id in entries ? entries[row.id] : row) ?? []);

  const follows =
    kept.key !== key ||
    (kept.loadedAt !== loadedAt && !kept.isFinal) ||
    (!rows.length && view.logs.length > 0);
  if (follows) keep(take(kept.followsUntil));
  else if (rows.length !== kept.rows.length || rows.some((row, index) => row !== kept.rows[index]))
    keep({ ...kept, rows });

  // The total alone would miss a row that arrives as another leaves, as under the filter for appeals.
  const arrivals = view.logs.filter(
    ({ id, timestamp, appealed_at }) =>
      (appealed_at ?? timestamp) > kept.at && !kept.rows.some((row) => row.id === id),
  );
  return {
    rows,
    newer: Math.max(view.total - kept.total, arrivals.length),
    /** Shows the rows as they are now, or with `afterLoad` as the next load has them. */
    release: ({ afterLoad = false } = {}) => keep(take(afterLoad ? performance.now() : 0)),
  };
}
