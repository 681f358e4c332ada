import { counted, formatCount, RETENTION } from '@bleep/core/shared';
import { ListFilter, ScrollText, SearchX } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { EmptyState } from '../../components/ui/empty-state';
import type { ViewOf } from '../data/views.server';
import { PageHeader } from '../parts/page-header';
import { RefreshButton } from '../parts/refresh-button';
import { Entries } from './entries';
import { ExportButtons } from './export-buttons';
import { Filters } from './filters';
import { filterParams } from './query';
import { useHeldRows } from './use-held-rows';

export function LogsTab({ view }: { view: ViewOf<'logs'> }) {
  const [filtersOpen, setFiltersOpen] = useState(false);
  const held = useHeldRows(view);
  const filters = Object.keys(filterParams(view.filter)).length;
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
        <RefreshButton onClick={() => held.release({ afterLoad: true })}>
          <span className="max-sm:sr-only">Refresh</span>
        </RefreshButton>
      </PageHeader>
      <Filters view={view} open={filtersOpen} />
      <Entries
        page={view}
        held={held}
        empty={
          filters ? (
            <EmptyState icon={SearchX} title="No Matching Violations">
              Remove a filter to see more.
            </EmptyState>
          ) : (
            <EmptyState icon={ScrollText} title="No Violations Found">
              When the filter catches something, you see here who, where and which word. The message itself is
              never stored.
            </EmptyState>
          )
        }
      />
    </>
  );
}
