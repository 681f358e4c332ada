import { RETENTION } from '@bleep/core/shared';
import { History, MessageSquare, Monitor } from 'lucide-react';
import { Badge } from '../../components/ui/badge';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import type { ViewOf } from '../data/views.server';
import { Pagination } from '../parts/pagination';
import { Time } from '../parts/time';
import { useUndo } from '../parts/use-undo';
import { ChangeList } from './change-list';
import { SettingsHeader } from './settings-header';

const CAUSES = { import: 'Import', restore: 'Restore', pardon: 'Pardon', undo: 'Undo' };

export function HistorySection({ view }: { view: ViewOf<'history'> }) {
  const { undo, busy } = useUndo();
  return (
    <>
      <SettingsHeader section="history" />
      <Panel
        flush
        title="Change History"
        description={`Who changed settings, words and bypasses in the last ${RETENTION.historyDays} days`}
      >
        {view.entries.length ? (
          <>
            <ol className="divide-y">
              {view.entries.map(({ id, actor, cause, changes, undone, timestamp }) => (
                <li
                  key={id}
                  className="grid gap-x-6 gap-y-2 px-4 py-3.5 sm:px-5 md:grid-cols-[16rem_minmax(0,1fr)]"
                >
                  <div className="min-w-0">
                    <p className="flex items-center gap-2">
                      <span className="min-w-0 text-sm font-medium wrap-anywhere">{actor.name}</span>
                      <Badge>
                        {actor.via === 'chat' ? <MessageSquare /> : <Monitor />}
                        {actor.via === 'chat' ? 'Chat' : 'Web'}
                      </Badge>
                      {cause !== 'edit' && <Badge tone="accent">{CAUSES[cause]}</Badge>}
                    </p>
                    <Time iso={timestamp} className="text-xs text-muted tabular-nums" />
                  </div>
                  <div className="flex min-w-0 items-start justify-between gap-3">
                    <ChangeList changes={changes} names={view.names} />
                    {undone && <Badge>Undone</Badge>}
                    {cause === 'import' && !undone && (
                      <Button
                        size="sm"
                        aria-label="Undo this import"
                        disabled={busy}
                        onClick={() => undo(id)}
                      >
                        Undo
                      </Button>
                    )}
                  </div>
                </li>
              ))}
            </ol>
            <Pagination page={view.page} pages={view.pages} total={view.total} rows={view.entries} />
          </>
        ) : (
          <EmptyState icon={History} title="No changes yet">
            Changes made here or with a slash command are listed, with who made them.
          </EmptyState>
        )}
      </Panel>
    </>
  );
}
