import type { LogPage } from '@bleep/core/shared';
import { formatCount, type Violation } from '@bleep/core/shared';
import { useSearchParams } from '@remix-run/react';
import { ArrowUp } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { Pagination } from '../parts/pagination';
import { pageParams } from '../parts/paging';
import { AllowDialog } from './allow-dialog';
import { type DialogName, EntryControls } from './entry-controls';
import { EntryDialog } from './entry-dialog';
import { LogCards, LogTable } from './log-list';
import type { useHeldRows } from './use-held-rows';

const DIALOGS = { allow: AllowDialog, details: EntryDialog };

interface EntriesProps {
  page: LogPage;
  held: ReturnType<typeof useHeldRows>;
  empty: ReactNode;
}

/** A page of log entries, with all that a moderator can do about them. */
export function Entries({ page: { page, pages, total }, held, empty }: EntriesProps) {
  const { rows, newer, release } = held;
  const [params, setParams] = useSearchParams();
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<{ name: DialogName; entry: Violation }>();
  const Dialog = open && DIALOGS[open.name];

  function showNewer() {
    if (page > 1) return setParams(pageParams(params, 1));
    release();
    // The button is about to go, and the keyboard's place with it.
    list.current?.focus({ preventScroll: true });
    window.scrollTo({ top: 0 });
  }

  const controls = (entry: Violation) => (
    <EntryControls entry={entry} onOpen={(name) => setOpen({ name, entry })} />
  );
  return (
    <div ref={list} tabIndex={-1} className="outline-none">
      {/* It has no height, so that its button moves no row. */}
      <div role="status" className="sticky top-22 z-10 flex h-0 items-center justify-center">
        {newer > 0 && (
          <Button variant="primary" size="sm" className="rounded-full! shadow-pop" onClick={showNewer}>
            <ArrowUp /> {formatCount(newer)} new
          </Button>
        )}
      </div>
      <Card>
        {rows.length ? (
          <>
            <LogTable logs={rows} controls={controls} />
            <LogCards logs={rows} controls={controls} />
            <Pagination page={page} pages={pages} total={total} rows={rows} />
          </>
        ) : (
          empty
        )}
      </Card>
      {Dialog && (
        <Dialog
          entry={rows.find(({ id }) => id === open.entry.id) ?? open.entry}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}
