import { counted, formatCount } from '@bleep/core/shared';
import { useSearchParams } from '@remix-run/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from '../../components/ui/button';

const BUTTONS = 3;

export function Pagination({ page, pages, total }: { page: number; pages: number; total: number }) {
  const [params, setParams] = useSearchParams();
  const go = (to: number) => setParams({ ...Object.fromEntries(params), page: String(to) });
  const first = Math.max(1, Math.min(page - 1, pages - BUTTONS + 1));
  const numbers = Array.from({ length: Math.min(BUTTONS, pages) }, (_, index) => first + index);
  return (
    <nav
      aria-label="Pages"
      className="flex flex-wrap items-center justify-center gap-3 border-t px-4 py-3 sm:justify-between sm:px-5"
    >
      <p className="text-sm text-muted tabular-nums">
        Page {formatCount(page)} of {formatCount(pages)} ({counted(total, 'result')})
      </p>
      <div className="flex flex-wrap justify-center gap-1">
        <Button size="sm" disabled={page <= 1} onClick={() => go(page - 1)}>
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
            onClick={() => go(number)}
          >
            {number}
          </Button>
        ))}
        <Button size="sm" disabled={page >= pages} onClick={() => go(page + 1)}>
          Next <ChevronRight />
        </Button>
      </div>
    </nav>
  );
}
