import { redirect } from '@remix-run/react';
import { tabOf } from '../tabs';
import type { Dashboard } from './load.server';
import { browserTimeZone } from './time-zone';
import { heldIds } from './use-held-rows';

const WAIT_MS = 20_000;

/**
 * Loads the server that this window shows, whichever one another window has selected since. When the load
 * fails, what is on screen stays, so that an outage costs no unsaved edit.
 */
export async function refresh(
  request: Request,
  shown: { data: Dashboard; search: string },
): Promise<Dashboard> {
  const { search, searchParams: params } = new URL(request.url);
  const tab = tabOf(params);
  params.set('guild', shown.data.guild.id);
  params.set('tz', browserTimeZone());
  if (search === shown.search && heldIds().length) params.set('held', heldIds().join());

  let next = shown.data;
  let error = `Network error loading ${tab}`;
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), WAIT_MS);
  request.signal.addEventListener('abort', () => waiting.abort());
  try {
    const response = await fetch(`/dashboard/view?${params}`, { signal: waiting.signal, redirect: 'manual' });
    if (response.type === 'opaqueredirect') throw redirect('/');
    if (response.status === 403) throw redirect('/servers?lost=right');
    if (response.status === 409) throw redirect('/servers?lost=bot');
    if (response.ok) {
      next = await response.json();
      if (next.error === null) return next;
      error = next.error;
    } else {
      error = (await response.json().catch(() => null))?.error ?? `Failed to load ${tab}`;
    }
  } catch (thrown) {
    if (thrown instanceof Response) throw thrown;
  } finally {
    clearTimeout(timer);
  }

  // A log that is out of date reads as a quiet server, so that tab shows the failure instead.
  const view = search === shown.search && tab !== 'logs' ? shown.data.view : null;
  return view
    ? { ...next, tab, view, error: null, stale: error }
    : { ...next, tab, view, error, stale: undefined };
}
