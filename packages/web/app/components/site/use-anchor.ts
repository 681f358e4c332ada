import { useLocation } from '@remix-run/react';
import { useEffect } from 'react';

/** Finishes what the router leaves undone at an anchor: opens a folded target and moves the keyboard there. */
export function useAnchor(): void {
  const location = useLocation();
  useEffect(() => {
    const target = location.hash && document.getElementById(location.hash.slice(1));
    if (!target) return;
    const unfolds = target instanceof HTMLDetailsElement && !target.open;
    if (unfolds) target.open = true;
    // Every hash typed into the address bar has the key "default", so the router restores the last one's position.
    // A smooth scroll can lose to the two that the browser and the router have just begun.
    if (unfolds || location.key === 'default') target.scrollIntoView({ behavior: 'instant' });
    const focusable = target.querySelector<HTMLElement>(':scope > summary');
    if (!focusable) target.tabIndex = -1;
    (focusable ?? target).focus({ preventScroll: true });
  }, [location]);
}
