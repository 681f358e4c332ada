import { useFetcher } from '@remix-run/react';
import { useCallback, useEffect, useRef } from 'react';
import { toast } from '../../components/ui/toast';
import { useDashboard } from './context';
import type { InputOf, Intent, Outcome, ResultOf } from './writes.server';

/** `shownFrom` is the turn of the first load that holds what the action changed. */
export type Answer = Outcome & { shownFrom?: number };

/** What to say before the server's reason, and when it gave no answer. A function handles both itself. */
type OnFailure = readonly [refused: string, unanswered: string] | ((reason: string | null) => void);

/** Runs one of the route's actions on the server shown. `busy` lasts until the page holds the outcome. */
export function useIntent<I extends Intent>(intent: I, onFailure: OnFailure) {
  const { guild, turn = 0 } = useDashboard();
  const { submit, state, data } = useFetcher<Answer>();
  // A fetcher turns idle at once, while its reload is drawn in a transition, which a slow device puts off.
  const reloading = turn < (data?.shownFrom ?? 0);
  const busy = state !== 'idle' || reloading;
  const pending = useRef<{ onDone?(result: ResultOf<I>): void }>();
  const handled = useRef(data);

  useEffect(() => {
    if (busy || !data || data === handled.current) return;
    handled.current = data;
    if (data.ok) pending.current?.onDone?.(data.result as ResultOf<I>);
    else if (typeof onFailure === 'function') onFailure(data.error);
    else toast.error(data.error === null ? onFailure[1] : `${onFailure[0]}: ${data.error}`);
  });

  const run = useCallback(
    (input: InputOf<I>, onDone?: (result: ResultOf<I>) => void) => {
      pending.current = { onDone };
      submit(JSON.stringify({ guild: guild.id, intent, input }), {
        method: 'post',
        action: '/dashboard',
        encType: 'application/json',
      });
    },
    [guild.id, intent, submit],
  );
  return { run, busy, reloading };
}
