import { type Location, useBlocker, useNavigate } from '@remix-run/react';
import { useEffect, useRef, useState } from 'react';
import { ConfirmDialog } from '../../components/ui/confirm';

/** Asks before the page is left. Render it only while there are unsaved edits. */
export function UnsavedGuard({ onDiscard }: { onDiscard(): void }) {
  const navigate = useNavigate();
  const leaving = useRef(false);
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      !leaving.current && from.pathname + from.search !== to.pathname + to.search,
  );
  // Remembered here because the router forgets a blocked navigation whenever a live update lands.
  const [target, setTarget] = useState<Location>();
  useEffect(() => {
    if (blocker.state === 'blocked') setTarget(blocker.location);
  }, [blocker]);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);

  if (!target) return null;
  return (
    <ConfirmDialog
      title="Unsaved changes"
      message="Your changes to the settings are not saved. Leave and lose them?"
      action="Discard changes"
      onAnswer={(discard) => {
        setTarget(undefined);
        if (!discard) return blocker.reset?.();
        leaving.current = true;
        if (blocker.proceed) blocker.proceed();
        else navigate(target);
        onDiscard();
      }}
    />
  );
}
