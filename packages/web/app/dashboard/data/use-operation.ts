import { useFetcher, useFetchers } from '@remix-run/react';
import { useCallback, useEffect, useRef } from 'react';
import type { InputOf, OperationName, ResultOf } from '../../../server/operations';
import { toast } from '../../components/ui/toast';
import type { Outcome } from './action.server';
import { useDashboard } from './context';

/** `changedAt` is by the browser's clock. A load that begins later holds the change. */
export type Answer = Outcome & { changedAt?: number };

/** What to say before the server's reason, and when it gave no answer. */
export type FailureTexts = readonly [refused: string, unanswered: string];
type OnFailure = FailureTexts | ((reason: string | null) => void);

export const SETTINGS_FAILURE: FailureTexts = ['Failed to save settings', 'Error saving settings'];

export const showFailure = ([refused, unanswered]: FailureTexts, reason: string | null) =>
  toast.error(reason === null ? unanswered : `${refused}: ${reason}`);

/** Runs an operation on the server shown. `busy` lasts until the page holds the outcome. */
export function useOperation<Name extends OperationName>(operation: Name, onFailure: OnFailure) {
  const { guild, loadedAt } = useDashboard();
  const { submit, state, data } = useFetcher<Answer>();
  const pending = useRef<{ onDone?(result: ResultOf<Name>): void }>();
  const handled = useRef(data);
  // The page's own load, and that of the rows which a list holds still, can land apart.
  const isReading = useFetchers().some((other) => other.state === 'loading' && !other.formMethod);
  // This fetcher's state will not do: it turns idle at once, while a slow device puts off drawing the reload.
  const changedAt = data === handled.current ? undefined : data?.changedAt;
  const busy = state === 'submitting' || (changedAt !== undefined && (loadedAt < changedAt || isReading));

  useEffect(() => {
    if (busy || !data || data === handled.current) return;
    handled.current = data;
    if (data.ok) pending.current?.onDone?.(data.result as ResultOf<Name>);
    else if (typeof onFailure === 'function') onFailure(data.error);
    else showFailure(onFailure, data.error);
  });

  const run = useCallback(
    (input: InputOf<Name>, onDone?: (result: ResultOf<Name>) => void) => {
      pending.current = { onDone };
      submit(JSON.stringify({ guild: guild.id, operation, input }), {
        method: 'post',
        action: '/dashboard',
        encType: 'application/json',
      });
    },
    [guild.id, operation, submit],
  );
  return { run, busy };
}
