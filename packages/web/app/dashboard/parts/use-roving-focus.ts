import { type FocusEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { controlsIn } from '../../lib/focus';

const PAGE_ROWS = 10;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowLeft: [0, -1],
  PageDown: [PAGE_ROWS, 0],
  PageUp: [-PAGE_ROWS, 0],
  End: [Number.POSITIVE_INFINITY, 0],
  Home: [Number.NEGATIVE_INFINITY, 0],
};

const below = (count: number, index: number) => Math.max(0, Math.min(index, count - 1));

/** A list that draws only some of its rows numbers them. */
const indexOf = (row: Element, drawnAt: number) =>
  Number(row.getAttribute('aria-posinset') ?? drawnAt + 1) - 1;

/** Makes a list of `count` rows one Tab stop, with the arrow keys between its rows and their controls. */
export function useRovingFocus(count: number) {
  const ref = useRef<HTMLUListElement>(null);
  const [place, setPlace] = useState({ row: 0, column: 0 });
  const row = below(count, place.row);
  const isMoving = useRef(false);
  const rows = () => [...(ref.current?.children ?? [])];

  useEffect(() => {
    if (!ref.current) return;
    const all = controlsIn(ref.current);
    const current = rows().find((one, at) => indexOf(one, at) === row);
    const own = current ? controlsIn(current) : [];
    const stop = own[below(own.length, place.column)] ?? all[0];
    for (const control of all) control.tabIndex = control === stop ? 0 : -1;
    if (isMoving.current) stop?.focus();
    isMoving.current = false;
  });

  function onFocus({ target }: FocusEvent<HTMLElement>) {
    for (const [at, one] of rows().entries())
      if (one.contains(target)) setPlace({ row: indexOf(one, at), column: controlsIn(one).indexOf(target) });
  }

  function onKeyDown(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    isMoving.current = true;
    setPlace({ row: below(count, row + move[0]), column: place.column + move[1] });
  }

  return { row, listProps: { ref, onFocus, onKeyDown } };
}
