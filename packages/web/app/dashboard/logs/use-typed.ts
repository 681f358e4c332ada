import { type ChangeEvent, useEffect, useRef, useState } from 'react';

const PAUSE_MS = 300;

/** The props of a field that applies its text at a pause in the typing, and otherwise shows what is applied. */
export function useTyped(
  applied: string,
  apply: (text: string) => void,
  isWhole = (_field: HTMLInputElement) => true,
) {
  const [typed, setTyped] = useState<{ text: string; isDue: boolean }>();
  const latest = useRef(apply);
  useEffect(() => {
    latest.current = apply;
  });
  useEffect(() => {
    if (!typed?.isDue) return;
    const timer = setTimeout(() => {
      setTyped({ ...typed, isDue: false });
      latest.current(typed.text);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  // A chip or Back has changed the filter. What was only trimmed stays in the field.
  const [before, setBefore] = useState(applied);
  if (applied !== before) {
    setBefore(applied);
    if (typed && !typed.isDue && typed.text.trim() !== applied) setTyped(undefined);
  }
  return {
    value: typed?.text ?? applied,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setTyped({ text: target.value, isDue: isWhole(target) }),
  };
}
