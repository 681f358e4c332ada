import { useLocation } from '@remix-run/react';
import { useState } from 'react';
import { tabOf } from '../tabs';
import type { Loaded } from './load.server';

/** What a load brought: the dashboard, or else the server's reason if it gave one. */
export interface Load {
  dashboard?: Loaded;
  failure?: string | null;
  /** By the browser's clock. The load that came with the document has none. */
  begunAt?: number;
}

export interface Dashboard extends Loaded {
  /** When the last load began. The page holds every change that was made before. */
  loadedAt: number;
  /** Why the last load failed, when older data is shown in its place. */
  stale?: string;
}

interface Shown {
  load: Load;
  search: string;
  dashboard: Dashboard | undefined;
}

function afterLoad({ dashboard: before, search: searchBefore }: Shown, load: Load, search: string) {
  const { dashboard: loaded, failure, begunAt: loadedAt = 0 } = load;
  const params = new URLSearchParams(search);
  if (!before || before.guild.id !== (params.get('guild') ?? before.guild.id))
    return loaded && { ...loaded, loadedAt };
  // The router lets a load from before a write land after the write's own, which would undo it on screen.
  if (search === searchBefore && loadedAt < before.loadedAt) return before;
  if (loaded?.view) return { ...loaded, loadedAt };

  const tab = tabOf(params);
  const reason = loaded?.error ?? failure ?? `Network error loading ${tab}`;
  const shell = { ...(loaded ?? before), tab, loadedAt };
  // A server that is out of reach says nothing against what the tab shows. One that refuses a new address does.
  const isKept = before.view && (loaded ? search === searchBefore : tab === before.tab);
  return isKept
    ? { ...shell, view: before.view, error: null, stale: reason }
    : { ...shell, view: null, error: reason, stale: undefined };
}

/** The newest load. When that failed, what is on screen stays, so that an outage costs no filter and no unsaved edit. */
export function useShown(load: Load): Dashboard | undefined {
  const { search } = useLocation();
  const next = (before: Shown): Shown => ({ load, search, dashboard: afterLoad(before, load, search) });
  const [shown, setShown] = useState(() => next({ load, search, dashboard: undefined }));
  if (shown.load === load) return shown.dashboard;
  const updated = next(shown);
  setShown(updated);
  return updated.dashboard;
}
