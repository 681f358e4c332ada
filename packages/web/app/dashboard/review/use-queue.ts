import type { ReviewItem } from '@bleep/core/shared';
import { useState } from 'react';
import type { ViewOf } from '../data/views.server';

/**
 * Keeps each item in its place, decided or not, so that a click lands on the one that was reached for. Items that
 * come into the queue, or up from its end, are added below.
 */
export function useQueue(view: ViewOf<'review'>) {
  const [kept, keep] = useState({ view, items: view.items });
  if (kept.view !== view) {
    const byId = new Map<string, ReviewItem>([...kept.items, ...view.items].map((item) => [item.id, item]));
    keep({ view, items: [...byId.values()] });
  }
  const open = new Set(view.open.map(({ id }) => id));
  return {
    rows: kept.items.map((item) => ({ item, isOpen: open.has(item.id) })),
    /** Drops what is decided, and puts the rest in order. */
    tidy: () => keep({ view, items: view.items }),
  };
}
