import { Toaster as Sonner } from 'sonner';

export { toast } from 'sonner';

/** For a toast with a button. */
export const OFFER_MS = 20_000;

export function Toaster() {
  return (
    <Sonner
      position="top-center"
      duration={6000}
      toastOptions={{
        unstyled: true,
        classNames: {
          // An open dialog turns pointer events off for the rest of the page.
          toast:
            'panel-dark pointer-events-auto flex w-full items-start gap-2.5 rounded-xl border border-line-strong/60 p-3.5 font-sans text-sm shadow-pop wrap-anywhere',
          title: 'font-medium',
          description: 'mt-0.5 text-muted',
          actionButton: 'link ml-auto shrink-0 font-semibold',
          success: '[&_svg]:text-good',
          error: '[&_svg]:text-bad',
          warning: '[&_svg]:text-warn',
        },
      }}
    />
  );
}
