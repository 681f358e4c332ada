import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { FRAME } from './parts';

interface FoldProps {
  id: string;
  /** Of the cards in one group, the browser keeps one open at a time. */
  group: string;
  summary: ReactNode;
  children: ReactNode;
}

export function Fold({ id, group, summary, children }: FoldProps) {
  return (
    <details id={id} name={group} className={`${FRAME} group min-w-0 open:border-line-strong`}>
      <summary className="plain-summary flex items-start gap-3 rounded-xl px-4 py-3">
        <span className="min-w-0 flex-1">{summary}</span>
        <ChevronDown className="mt-1 size-4 shrink-0 text-muted transition-transform group-open:rotate-180" />
      </summary>
      <div className="doc border-t p-4 text-[0.9375rem]">{children}</div>
    </details>
  );
}
