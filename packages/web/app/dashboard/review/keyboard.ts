import { useEffect } from 'react';

const STEPS: Record<string, 1 | -1> = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };

const allItems = () => [...document.querySelectorAll<HTMLElement>('[data-item]')];

/** The next that is still to be decided, from the top again if need be, so that none is passed over. */
export function focusAfter(current: HTMLElement | null, preventScroll: boolean): void {
  const items = allItems();
  const at = current ? items.indexOf(current) : -1;
  const inTurn = [...items.slice(at + 1), ...items.slice(0, Math.max(at, 0))];
  (inTurn.find((item) => item.dataset.item === 'open') ?? current)?.focus({ preventScroll });
}

/** J, K and the arrows move between items. Any other letter presses the button that has it as its shortcut. */
export function useQueueKeys(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { target, key, repeat, ctrlKey, metaKey, altKey } = event;
      if (!(target instanceof Element) || ctrlKey || metaKey || altKey) return;
      if (target.closest('input, select, textarea, [role=dialog], [role=alertdialog], [role=menu]')) return;
      const current = target.closest<HTMLElement>('[data-item]');
      const step = STEPS[key];
      if (step && (current || key === 'j')) {
        const items = allItems();
        items[current ? items.indexOf(current) + step : 0]?.focus();
        event.preventDefault();
      } else if (current && !repeat && /^[a-z]$/i.test(key)) {
        // A key that is held down must not decide the whole queue.
        current.querySelector<HTMLElement>(`[aria-keyshortcuts=${key.toUpperCase()}]`)?.click();
      }
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
