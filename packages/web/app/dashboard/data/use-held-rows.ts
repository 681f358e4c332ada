import type { LogPage, Violation } from '@bleep/core/shared';
import { useLocation } from '@remix-run/react';
import { useEffect, useState } from 'react';
import { useDashboard } from './context';
import { nextTurn } from './loads';

export interface HeldPage extends LogPage {
  /** The rows that the page said it was showing, as they are now. Null for one that is gone. */
  held: Record<string, Violation | null>;
}

let shownIds: string[] = [];
/** For the next load to ask about. */
export const heldIds = () => shownIds;

/**
 * Keeps a list's rows in their places, so that a click lands on the row that was reached for. What they say is
 * still brought up to date, and newer rows are only counted.
 */
export function useHeldRows(view: HeldPage) {
  const { now, timeZone, turn = 0 } = useDashboard();
  // A first visit is drawn in UTC, where a day's or an hour's filter finds other rows.
  const key = useLocation().key + timeZone;
  /** The rows go on following each load that comes before `followsUntil`. */
  const take = (followsUntil: number) => ({
    key,
    turn,
    followsUntil,
    at: now,
    rows: view.logs,
    total: view.total,
  });
  const [kept, keep] = useState(() => take(0));

  const current = (row: Violation) =>
    view.logs.find(({ id }) => id === row.id) ?? (row.id in view.held ? view.held[row.id] : row);
  const held = kept.rows.flatMap((row) => current(row) ?? []);
  const follows =
    kept.key !== key ||
    (kept.turn !== turn && kept.turn < kept.followsUntil) ||
    (!held.length && view.logs.length > 0);
  if (follows) keep(take(kept.followsUntil));

  useEffect(() => {
    shownIds = kept.rows.map(({ id }) => id);
    return () => {
      shownIds = [];
    };
  }, [kept.rows]);

  // The total alone would miss a row that arrives as another leaves, as under the filter for appeals.
  const arrivals = view.logs.filter(
    ({ id, timestamp, appealed_at }) =>
      (appealed_at ?? timestamp) > kept.at && !kept.rows.some((row) => row.id === id),
  );
  return {
    rows: held,
    newer: Math.max(view.total - kept.total, arrivals.length),
    /** Shows the rows as they are now, or with `afterLoad` as the next load has them. */
    release: ({ afterLoad = false } = {}) => keep(take(afterLoad ? nextTurn() : 0)),
  };
}
