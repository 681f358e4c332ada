import { clsx } from 'clsx';
import { type MouseEvent, type ReactNode, useEffect, useState } from 'react';
import { buttonClass } from '../ui/button';
import { Spinner } from '../ui/spinner';

/** How long the button stays busy if the navigation is stopped. */
const GIVE_UP_MS = 10_000;

type Props = Parameters<typeof buttonClass>[0] & { children: ReactNode };

export function SignInLink({ children, className, ...look }: Props) {
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    if (!busy) return;
    const reset = () => setBusy(false);
    const timer = setTimeout(reset, GIVE_UP_MS);
    // Back can restore the page just as it was left.
    addEventListener('pageshow', reset);
    return () => {
      clearTimeout(timer);
      removeEventListener('pageshow', reset);
    };
  }, [busy]);

  function onClick(event: MouseEvent) {
    if (busy) event.preventDefault();
    else if (!(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)) setBusy(true);
  }

  return (
    <a
      href="/auth/discord"
      onClick={onClick}
      aria-disabled={busy || undefined}
      className={buttonClass({ ...look, className: clsx(className, busy && '[&>svg]:hidden') })}
    >
      {children}
      {busy && <Spinner />}
    </a>
  );
}
