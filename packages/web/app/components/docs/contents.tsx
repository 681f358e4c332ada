import { clsx } from 'clsx';
import { Users } from 'lucide-react';
import { SmartLink } from '../site/smart-link';
import { STATUSES, type Status } from '../site/status';
import { TONES } from '../ui/badge';
import { SECTION_IDS, SECTIONS } from './outline';
import { useCurrentHeading } from './use-current-heading';

export interface ContentsProps {
  status: Status;
  community: string | undefined;
}

/** The sidebar, and the menu on small screens. Without script no section is current, so all are unfolded. */
export function Contents({ status, community }: ContentsProps) {
  const current = useCurrentHeading();
  return (
    <nav aria-label="Documentation" className="text-sm">
      <ul className="grid gap-0.5">
        {SECTION_IDS.map((id, index) => (
          <li key={id}>
            <SmartLink
              href={`#${id}`}
              aria-current={id === current.section ? 'true' : undefined}
              className="flex gap-3 rounded-lg px-3 py-2 font-medium hover:bg-ink/7 aria-[current]:bg-accent-soft aria-[current]:text-accent-ink"
            >
              <span aria-hidden="true" className="w-2.5 text-muted tabular-nums">
                {index + 1}
              </span>
              {SECTIONS[id].title}
            </SmartLink>
            <ul
              className={clsx(
                'my-1 ml-4 border-l',
                id !== (current.section ?? SECTION_IDS[0]) && 'hidden noscript:block',
              )}
            >
              {Object.entries(SECTIONS[id].subsections).map(([anchor, title]) => (
                <li key={anchor}>
                  <SmartLink
                    href={`#${anchor}`}
                    aria-current={anchor === current.subsection ? 'location' : undefined}
                    className="-ml-px block border-l-2 border-transparent py-1.5 pl-4 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
                  >
                    {title}
                  </SmartLink>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      <div className="mt-5 grid gap-2 border-t pt-4">
        <SmartLink
          href={community ?? '#getting-help'}
          className="flex items-center gap-2.5 rounded-lg px-3 py-2 font-medium hover:bg-ink/7"
        >
          <Users className="size-4 text-muted" /> Join community
        </SmartLink>
        <p className={clsx('rounded-lg px-3 py-2.5', TONES[STATUSES[status].tone])}>
          <span className="block text-xs font-semibold">System Status: </span>
          {STATUSES[status].note}
        </p>
      </div>
    </nav>
  );
}
