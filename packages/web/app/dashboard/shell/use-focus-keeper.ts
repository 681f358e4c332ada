import { useEffect } from 'react';
import { controlsIn } from '../../lib/focus';

/** What surrounds an element, the nearest first. Noted beforehand, since a removed one has no neighbours. */
function surroundings(element: Element | null): Element[] {
  if (!element || element.matches('main, body')) return [];
  const { nextElementSibling, previousElementSibling, parentElement } = element;
  const near = [nextElementSibling, previousElementSibling, parentElement].filter((one) => one !== null);
  return [...near, ...surroundings(parentElement)];
}

/**
 * When the control that has the keyboard is removed or disabled, as Pardon is by its own press, the nearest one
 * takes over. A browser would go back to the top of the page.
 */
export function useFocusKeeper(): void {
  useEffect(() => {
    /** The last place in the page, and in an open dialog. */
    const places = new Map<'page' | 'dialog', { control: Element; near: Element[] }>();

    function note({ target }: FocusEvent) {
      if (!(target instanceof Element) || target.closest('[role=menu], [data-sonner-toaster]')) return;
      const layer = target.closest('[role$=dialog]') ? 'dialog' : 'page';
      if (target.matches(':focus-visible'))
        places.set(layer, { control: target, near: surroundings(target) });
      else places.delete(layer);
    }

    function keep() {
      const place = places.get(document.querySelector('[role$=dialog]') ? 'dialog' : 'page');
      if (!place || (place.control.isConnected && !place.control.matches(':disabled'))) return;
      const { activeElement } = document;
      if (activeElement !== place.control && !activeElement?.matches('body, [role$=dialog]')) return;
      const home = place.near.find((one) => one.isConnected && controlsIn(one).length > 0);
      if (home) controlsIn(home)[0]?.focus();
    }

    const forget = () => places.clear();
    const observer = new MutationObserver(keep);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    document.addEventListener('focusin', note);
    document.addEventListener('pointerdown', forget);
    return () => {
      observer.disconnect();
      document.removeEventListener('focusin', note);
      document.removeEventListener('pointerdown', forget);
    };
  }, []);
}
