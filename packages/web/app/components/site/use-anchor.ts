import { type Location, useLocation } from '@remix-run/react';
import { useEffect } from 'react';

/**
 * Every hash typed into the address bar has the key "default", so the router would restore the last one's position
 * over the anchor. A key that never comes twice leaves it nothing to restore.
 */
export const scrollKey = ({ key, hash }: Location): string =>
  hash && key === 'default' ? String(Math.random()) : key;

/** Finishes what the router leaves undone at an anchor: opens a folded target and moves the keyboard there. */
export function useAnchor(): void {
  const location = useLocation();
  useEffect(() => {
    const target = location.hash && document.getElementById(location.hash.slice(1));
    if (!target) return;
    const unfolds = target instanceof HTMLDetailsElement && !target.open;
    if (unfolds) {
      target.open = true;
      target.scrollIntoView();
    }
    const focusable = target.querySelector<HTMLElement>(':scope > summary');
    if (!focusable) target.tabIndex = -1;
    (focusable ?? target).focus({ preventScroll: true });
  }, [location]);
}
