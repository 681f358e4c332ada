import { useEffect, useRef, useState } from 'react';

/** Holds an element back until a tenth of it is in view. Without script it is simply there. */
export function useReveal() {
  const ref = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'waiting' | 'shown'>();
  useEffect(() => {
    if (!ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const seen = entries.some((entry) => entry.isIntersecting);
        setState(seen ? 'shown' : 'waiting');
        if (seen) observer.disconnect();
      },
      { threshold: 0.1 },
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, 'data-reveal': state };
}
