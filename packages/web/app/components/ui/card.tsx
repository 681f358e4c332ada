import { clsx } from 'clsx';
import { type HTMLAttributes, type ReactNode, useId } from 'react';

const FRAME = 'min-w-0 rounded-xl border bg-surface shadow-card';

export function Card({ className, ...props }: HTMLAttributes<HTMLDivElement>) {
  return <div className={clsx(FRAME, className)} {...props} />;
}

interface PanelProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** The content reaches the edges, as a list's rows do. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

/** A card with a heading, which also names it as a region. */
export function Panel({ title, description, actions, flush, className, children }: PanelProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx(FRAME, className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 p-4 sm:px-5">
        <div className="min-w-0 flex-1 basis-44">
          <h2 id={id} className="font-semibold tracking-tight">
            {title}
          </h2>
          {description && <p className="mt-0.5 text-sm text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      <div className={flush ? 'border-t' : 'px-4 pb-4 sm:px-5 sm:pb-5'}>{children}</div>
    </section>
  );
}
