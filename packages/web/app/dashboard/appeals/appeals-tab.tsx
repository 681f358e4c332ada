import { counted } from '@bleep/core/shared';
import { Hand } from 'lucide-react';
import { EmptyState } from '../../components/ui/empty-state';
import { useHeldRows } from '../data/use-held-rows';
import type { ViewOf } from '../data/views.server';
import { Entries } from '../logs/entries';
import { PageHeader } from '../parts/page-header';
import { RefreshButton } from '../parts/refresh-button';

export function AppealsTab({ view }: { view: ViewOf<'appeals'> }) {
  const held = useHeldRows(view);
  return (
    <>
      <PageHeader title="Appeals" subtitle={`${counted(view.total, 'open appeal')}, the oldest first`}>
        <RefreshButton onClick={() => held.release({ afterLoad: true })} />
      </PageHeader>
      <Entries
        isQueue
        page={view}
        held={held}
        empty={
          <EmptyState icon={Hand} title="No Open Appeals">
            {view.canAppeal
              ? 'A member appeals with the button in the direct message about their violation. They are told what you decide.'
              : 'Members appeal from a direct message, and this server sends none. An admin can turn on "Direct message" in Settings.'}
          </EmptyState>
        }
      />
    </>
  );
}
