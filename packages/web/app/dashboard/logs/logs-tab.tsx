import { counted, formatCount, type LogEntry, RETENTION } from '@bleep/core/shared';
import { Ellipsis, ListFilter, ScrollText, SearchX, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import type { ViewOf } from '../data/views.server';
import { Menu } from '../parts/menu';
import { PageHeader } from '../parts/page-header';
import { Pagination } from '../parts/pagination';
import { RefreshButton } from '../parts/refresh-button';
import { AllowDialog } from './allow-dialog';
import { EntryDialog } from './entry-dialog';
import { ExportButtons } from './export-buttons';
import { Filters } from './filters';
import { LogCards, LogTable } from './log-list';
import { filterParams } from './query';
import { usePardon } from './use-pardon';

export function LogsTab({ view }: { view: ViewOf<'logs'> }) {
  const [filtersOpen, setFiltersOpen] = useState(false);
  // Held here, not in the row, which new violations may push off the page.
  const [open, setOpen] = useState<{ Dialog: typeof EntryDialog; entry: LogEntry }>();
  const [pardoning, setPardoning] = useState<string>();
  const { pardon, busy } = usePardon();
  const filters = Object.keys(filterParams(view.filter)).length;

  const controls = (entry: LogEntry) => (
    <div className="flex shrink-0 items-center justify-end gap-1">
      {!entry.pardoned_at && (
        <Button
          size="sm"
          aria-label={`Pardon ${entry.username}`}
          busy={busy && pardoning === entry.id}
          disabled={busy && pardoning !== entry.id}
          onClick={() => {
            setPardoning(entry.id);
            pardon(entry.id);
          }}
        >
          <Undo2 /> Pardon
        </Button>
      )}
      <Menu
        trigger={
          <IconButton label={`More for ${entry.username}`}>
            <Ellipsis />
          </IconButton>
        }
        items={[
          {
            label: entry.pardoned_at ? 'Allow the word…' : 'Pardon and allow…',
            onSelect: () => setOpen({ Dialog: AllowDialog, entry }),
          },
          { label: 'Details', onSelect: () => setOpen({ Dialog: EntryDialog, entry }) },
        ]}
      />
    </div>
  );

  const all = counted(view.facets.total, 'violation');
  return (
    <>
      <PageHeader
        title="Violation Logs"
        subtitle={
          filters
            ? `${formatCount(view.total)} of ${all} match`
            : `${all} in the last ${RETENTION.violationDays} days`
        }
      >
        <Button
          aria-expanded={filtersOpen}
          aria-controls="log-filters"
          onClick={() => setFiltersOpen(!filtersOpen)}
        >
          <ListFilter /> Filters
          {filters > 0 && (
            <span className="grid size-5 place-items-center rounded-full bg-accent text-xs font-bold text-on-accent">
              {filters}
            </span>
          )}
        </Button>
        <ExportButtons view={view} />
        <RefreshButton>
          <span className="max-sm:sr-only">Refresh</span>
        </RefreshButton>
      </PageHeader>
      <Filters view={view} open={filtersOpen} />
      <Card>
        {view.logs.length ? (
          <>
            <LogTable logs={view.logs} controls={controls} />
            <LogCards logs={view.logs} controls={controls} />
            <Pagination page={view.page} pages={view.pages} total={view.total} />
          </>
        ) : filters ? (
          <EmptyState icon={SearchX} title="No Matching Violations">
            Remove a filter to see more.
          </EmptyState>
        ) : (
          <EmptyState icon={ScrollText} title="No Violations Found">
            When the filter catches something, you see here who, where and which word. The message itself is
            never stored.
          </EmptyState>
        )}
      </Card>
      {open && <open.Dialog entry={open.entry} onClose={() => setOpen(undefined)} />}
    </>
  );
}
