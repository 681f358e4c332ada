import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';

interface MoreOptionsProps {
  labels: string[];
  /** Opens it, so that no choice that is in force is out of sight. */
  isInUse: boolean;
  children: ReactNode;
}

export function MoreOptions({ labels, isInUse, children }: MoreOptionsProps) {
  const [open, setOpen] = useState(isInUse);
  useEffect(() => {
    if (isInUse) setOpen(true);
  }, [isInUse]);
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className="group border-t"
    >
      <summary className="flex cursor-pointer list-none items-center gap-3 rounded-b-xl px-4 py-3 text-sm not-group-open:hover:bg-page sm:px-5 [&::-webkit-details-marker]:hidden">
        <span className="min-w-0 flex-1">
          <span className="mr-2 font-medium">More options</span>{' '}
          <span className="text-muted group-open:hidden">{labels.join(' · ')}</span>
        </span>
        <ChevronDown className="size-4 shrink-0 text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-5 p-4 pt-2 sm:px-5 sm:pb-5">{children}</div>
    </details>
  );
}
