import { type ChangeEvent, useEffect, useRef, useState } from 'react';

const PAUSE_MS = 300;

/** The props of a field that applies its text at a pause in the typing, and otherwise shows what is applied. */
export function useTyped(applied: string, apply: (text: string) => void) {
  const [typed, setTyped] = useState<{ text: string; isApplied: boolean }>();
  const latest = useRef(apply);
  useEffect(() => {
    latest.current = apply;
  });
  useEffect(() => {
    if (!typed || typed.isApplied) return;
    const timer = setTimeout(() => {
      setTyped({ ...typed, isApplied: true });
      latest.current(typed.text);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  // A chip or Back has changed the filter. What was only trimmed, or is half a date, stays in the field.
  const [before, setBefore] = useState(applied);
  if (applied !== before) {
    setBefore(applied);
    if (typed?.isApplied && typed.text.trim() !== applied) setTyped(undefined);
  }
  return {
    value: typed?.text ?? applied,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setTyped({ text: target.value, isApplied: false }),
  };
}
