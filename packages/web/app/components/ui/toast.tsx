import { useEffect } from 'react';
import { Toaster as Sonner } from 'sonner';

export { toast } from 'sonner';

/** For a toast with an Undo button. */
export const OFFER_MS = 20_000;

const FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';

/** Ctrl+Z presses the front toast's Undo, which may be a whole page of Tabs away, or outside an open dialog. */
function undoByKey(event: KeyboardEvent) {
  const { key, ctrlKey, metaKey, shiftKey, repeat, target } = event;
  if (key !== 'z' || !(ctrlKey || metaKey) || shiftKey || repeat) return;
  if (target instanceof Element && target.matches(FIELDS)) return;
  document.querySelector<HTMLElement>('[data-sonner-toast][data-front=true] [data-action]')?.click();
}

export function Toaster() {
  useEffect(() => {
    window.addEventListener('keydown', undoByKey);
    return () => window.removeEventListener('keydown', undoByKey);
  }, []);
  return (
    <Sonner
      closeButton
      position="top-center"
      // Under the header, except where its middle is empty.
      className="[--under-header:4.5rem] xl:[--under-header:0.75rem]"
      offset={{ top: 'var(--under-header)' }}
      mobileOffset={{ top: 'var(--under-header)' }}
      duration={6000}
      toastOptions={{
        unstyled: true,
        closeButtonAriaLabel: 'Dismiss the message',
        classNames: {
          // An open dialog turns pointer events off for the rest of the page.
          toast:
            'panel-dark pointer-events-auto flex w-full items-start gap-2.5 rounded-xl border border-line-strong/60 p-3.5 font-sans text-sm shadow-pop wrap-anywhere',
          content: 'min-w-0 flex-1',
          title: 'font-medium',
          description: 'mt-0.5 text-muted',
          actionButton: 'link shrink-0 font-semibold',
          closeButton:
            'order-1 -m-1.5 grid size-8 shrink-0 place-items-center [&_svg]:size-4 [&_svg]:text-muted!',
          success: '[&_svg]:text-good',
          error: '[&_svg]:text-bad',
          warning: '[&_svg]:text-warn',
        },
      }}
    />
  );
}
