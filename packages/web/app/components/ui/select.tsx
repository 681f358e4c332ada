import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { SelectHTMLAttributes } from 'react';
import { CONTROL } from './input';

/** The browser's own menu: it has type-ahead, a phone's picker, and needs no script. */
export function Select({ className, ...props }: SelectHTMLAttributes<HTMLSelectElement>) {
  return (
    <div className={clsx('relative', className)}>
      <select className={clsx(CONTROL, 'h-10 appearance-none truncate pr-9')} {...props} />
      <ChevronDown className="pointer-events-none absolute top-3 right-3 size-4 text-muted" />
    </div>
  );
}
