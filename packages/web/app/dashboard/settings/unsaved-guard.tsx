import { type Location, useBlocker, useNavigate } from '@remix-run/react';
import { startTransition, useRef, useState } from 'react';
import { ConfirmDialog } from '../../components/ui/confirm';
import { useWarningOnUnload } from '../data/use-warning-on-unload';

/** Asks before the page is left. Render it only while there are unsaved edits. */
export function UnsavedGuard({ onDiscard }: { onDiscard(): void }) {
  const navigate = useNavigate();
  const leaving = useRef(false);
  // Remembered here because the router forgets a blocked navigation whenever a live update lands.
  const [target, setTarget] = useState<Location>();
  const blocker = useBlocker(({ currentLocation: from, nextLocation: to }) => {
    const blocks = !leaving.current && from.pathname + from.search !== to.pathname + to.search;
    // As the router draws its blocker, so that the question is never answered before that can be resumed.
    if (blocks) startTransition(() => setTarget(to));
    return blocks;
  });

  /** Resuming keeps the history right after Back. It throws if the router forgot since this was drawn. */
  function resume(): boolean {
    if (blocker.state !== 'blocked' || blocker.location.key !== target?.key) return false;
    try {
      blocker.proceed();
      return true;
    } catch {
      return false;
    }
  }

  useWarningOnUnload(true);

  if (!target) return null;
  return (
    <ConfirmDialog
      title="Unsaved changes"
      message="Your changes to the settings are not saved. Leave and lose them?"
      action="Discard changes"
      onAnswer={(discard) => {
        setTarget(undefined);
        if (!discard) return;
        leaving.current = true;
        if (!resume()) navigate(target);
        onDiscard();
      }}
    />
  );
}
