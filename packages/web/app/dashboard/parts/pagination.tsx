import { counted, formatCount } from '@bleep/core/shared';
import { useSearchParams } from '@remix-run/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type MouseEvent, useEffect, useRef } from 'react';
import { Button } from '../../components/ui/button';
import { pageParams } from './paging';

const BUTTONS = 3;

interface PaginationProps {
  page: number;
  pages: number;
  total: number;
  /** Those on screen. The next page goes on from them, however many have arrived since. */
  rows: { id: string }[];
}

export function Pagination({ page, pages, total, rows }: PaginationProps) {
  const [params, setParams] = useSearchParams();
  const nav = useRef<HTMLElement>(null);
  const go = (to: number) => (event: MouseEvent) => {
    if (to < 1 || to > pages || to === page) return;
    // A pointer goes to the top of the new page. The keyboard keeps its place.
    setParams(pageParams(params, to, page, rows), { preventScrollReset: event.detail === 0 });
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: a page of another height moves the button
  useEffect(() => {
    nav.current?.querySelector(':focus-visible')?.scrollIntoView({ block: 'nearest' });
  }, [page]);

  const first = Math.max(1, Math.min(page - 1, pages - BUTTONS + 1));
  const numbers = Array.from({ length: Math.min(BUTTONS, pages) }, (_, index) => first + index);
  return (
    <nav
      ref={nav}
      aria-label="Pages"
      className="flex flex-wrap items-center justify-center gap-3 border-t px-4 py-3 sm:justify-between sm:px-5"
    >
      <p aria-live="polite" className="text-sm text-muted tabular-nums">
        Page {formatCount(page)} of {formatCount(pages)} ({counted(total, 'result')})
      </p>
      <div className="flex flex-wrap justify-center gap-1">
        <Button size="sm" aria-disabled={page <= 1} onClick={go(page - 1)}>
          <ChevronLeft /> Previous
        </Button>
        {numbers.map((number) => (
          <Button
            key={number}
            size="sm"
            variant={number === page ? 'primary' : 'ghost'}
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            className="min-w-8 tabular-nums"
            onClick={go(number)}
          >
            {number}
          </Button>
        ))}
        <Button size="sm" aria-disabled={page >= pages} onClick={go(page + 1)}>
          Next <ChevronRight />
        </Button>
      </div>
    </nav>
  );
}
