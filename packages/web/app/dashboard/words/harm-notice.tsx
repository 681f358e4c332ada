import { counted, formatShare, repairedEntries, summarise } from '@bleep/core/shared';
import { useRevalidator } from '@remix-run/react';
import { useEffect, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Notice } from '../../components/ui/notice';
import { useOperation } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import type { Announce } from '../parts/use-undo';

const ASK_AGAIN_MS = 1_000;
const NAMED = 20;

/** Says so when the stored lists block ordinary chat, and offers to remove the worst entries. */
export function HarmNotice({ view, announce }: { view: ViewOf<'words'>; announce: Announce }) {
  const { harm } = view;
  const { run, busy } = useOperation('repair', ['Failed to repair the list', 'Error repairing the list']);
  const [whole, setWhole] = useState(false);
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (view.harm !== 'measuring') return;
    const timer = setTimeout(revalidate, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [view, revalidate]);

  if (harm === 'measuring' || !harm?.repair) return null;
  const { remove, ordinary_share: left } = harm.repair;
  const worst = repairedEntries(harm);
  const entries = counted(worst.length, 'entry', 'entries');
  return (
    <Notice
      tone="bad"
      role="alert"
      className="mb-4"
      title={`${view.named ? 'This list blocks' : 'Your lists block'} ${formatShare(harm.ordinary_share)} of ordinary messages`}
      action={
        <Button
          busy={busy}
          onClick={() =>
            run({ entries: remove, name: view.named?.name }, ({ undo_id }) =>
              announce(`Removed ${entries}`, undo_id),
            )
          }
        >
          Repair: remove {entries}
        </Button>
      }
    >
      Without these they would block {formatShare(left)}: {summarise(worst, whole ? worst.length : NAMED)}.{' '}
      {!whole && worst.length > NAMED && (
        <button type="button" className="link" onClick={() => setWhole(true)}>
          Show all
        </button>
      )}
    </Notice>
  );
}
