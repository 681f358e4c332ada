import { useNavigation, useRevalidator } from '@remix-run/react';
import { useCallback, useEffect, useRef, useState } from 'react';

/** In a raid, a hundred events a second cost one load a second. */
const MIN_GAP_MS = 1_000;

/** Gives a function that asks for a load. A new load cancels the one under way, so each waits its turn. */
export function useReload(): () => void {
  const { revalidate, state } = useRevalidator();
  const idle = useNavigation().state === 'idle' && state === 'idle';
  // Counts, not a flag: React may draw a flag's fall and its next rise as no change at all.
  const [asked, setAsked] = useState(0);
  const last = useRef({ asked: 0, at: 0 });

  useEffect(() => {
    if (asked === last.current.asked || !idle) return;
    const load = () => {
      last.current = { asked, at: performance.now() };
      if (!document.hidden) revalidate();
    };
    const timer = setTimeout(load, last.current.at + MIN_GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [asked, idle, revalidate]);

  return useCallback(() => setAsked(last.current.asked + 1), []);
}
