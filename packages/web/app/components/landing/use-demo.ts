import { useEffect, useState } from 'react';

const TICK_MS = 2_500;
const FLASH_MS = 1_500;

/** The demo's made-up counters. Three ticks in ten block one more. */
export function demoCounters(tick: number) {
  return { scanned: 847 + tick * 7 + (tick % 3), blocked: 89 + tick + Math.floor((tick * 3) / 10) };
}

/** The demo's clock. It starts only with script, and only for those who have not asked for less motion. */
export function useDemo() {
  const [playing, setPlaying] = useState(false);
  const [{ tick, fresh }, setFrame] = useState({ tick: 0, fresh: false });

  useEffect(() => {
    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    const follow = () => setPlaying(!calm.matches);
    follow();
    calm.addEventListener('change', follow);
    return () => calm.removeEventListener('change', follow);
  }, []);

  useEffect(() => {
    if (!playing) return;
    let flash: ReturnType<typeof setTimeout> | undefined;
    const settle = () => setFrame((frame) => ({ ...frame, fresh: false }));
    const clock = setInterval(() => {
      setFrame((frame) => ({ tick: frame.tick + 1, fresh: true }));
      flash = setTimeout(settle, FLASH_MS);
    }, TICK_MS);
    return () => {
      clearInterval(clock);
      clearTimeout(flash);
      settle();
    };
  }, [playing]);

  return { tick, fresh, playing, toggle: () => setPlaying(!playing) };
}
