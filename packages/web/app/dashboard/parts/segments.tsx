import { Link } from '@remix-run/react';
import { clsx } from 'clsx';

interface SegmentsProps {
  label: string;
  /** For many items, which would otherwise scroll. */
  wraps?: boolean;
  items: { to: string; label: string; current: boolean }[];
}

/** Links that switch between views of one tab. Each has an address, so reload and Back work. */
export function Segments({ label, wraps, items }: SegmentsProps) {
  return (
    <nav
      aria-label={label}
      className={clsx(
        'inline-flex max-w-full overflow-x-auto rounded-[0.625rem] bg-ink/6 p-1',
        wraps && 'flex-wrap *:truncate',
      )}
    >
      {items.map((item) => (
        <Link
          key={item.to}
          to={item.to}
          preventScrollReset
          aria-current={item.current || undefined}
          className={clsx(
            'whitespace-nowrap rounded-md px-3 py-1.5 text-sm font-medium tabular-nums',
            item.current ? 'bg-surface text-ink shadow-sm dark:bg-ink/15' : 'text-muted hover:text-ink',
          )}
        >
          {item.label}
        </Link>
      ))}
    </nav>
  );
}
