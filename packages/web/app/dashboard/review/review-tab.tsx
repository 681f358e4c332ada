import {
  counted,
  formatCount,
  REPORT_COMMAND,
  REVIEW,
  REVIEW_KINDS,
  type ReviewKind,
} from '@bleep/core/shared';
import { Link, useSearchParams } from '@remix-run/react';
import { Inbox } from 'lucide-react';
import { buttonClass } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { PageHeader } from '../parts/page-header';
import { readPaging } from '../parts/paging';
import { RefreshButton } from '../parts/refresh-button';
import { Segments } from '../parts/segments';
import { Item } from './item';
import { useQueueKeys } from './keyboard';
import { useQueue } from './use-queue';

const PLURALS: Record<ReviewKind, string> = {
  appeal: 'Appeals',
  erasure: 'Erasures',
  report: 'Reports',
  retry: 'Second tries',
  doubtful: 'Doubtful',
};

const KEYS = {
  J: 'next',
  K: 'previous',
  C: 'confirm, or decline an appeal',
  D: 'dismiss, or pardon',
  A: 'allow',
  B: 'block',
};

function Kinds({ view }: { view: ViewOf<'review'> }) {
  const tabUrl = useTabUrl();
  const countOf = (kind: ReviewKind) => view.open.filter((one) => one.kind === kind).length;
  const kinds = REVIEW_KINDS.filter((kind) => kind === view.kind || countOf(kind));
  return (
    <Segments
      label="Kinds of item"
      items={[
        { to: tabUrl('review'), label: 'All', current: !view.kind },
        ...kinds.map((kind) => ({
          to: tabUrl('review', { kind }),
          label: `${PLURALS[kind]} ${formatCount(countOf(kind))}`,
          current: kind === view.kind,
        })),
      ]}
    />
  );
}

export function ReviewTab({ view }: { view: ViewOf<'review'> }) {
  const { rows, tidy } = useQueue(view);
  const [params] = useSearchParams();
  useQueueKeys();
  const unshown = view.total - rows.filter(({ isOpen }) => isOpen).length;
  const more = new URLSearchParams({
    ...Object.fromEntries(params),
    page: String(readPaging(params).page + 1),
  });

  return (
    <>
      <PageHeader
        title="Review"
        subtitle={`${counted(view.open.length, 'open item')}. Appeals come first, and the oldest of each kind.`}
      >
        <RefreshButton onClick={tidy} />
      </PageHeader>
      <Kinds view={view} />
      <Card>
        {rows.length ? (
          <ul aria-label="Items" className="divide-y">
            {rows.map(({ item, isOpen }) => (
              <Item key={item.id} item={item} isOpen={isOpen} policy={view.policy} />
            ))}
          </ul>
        ) : (
          <EmptyState icon={Inbox} title="Nothing to Review">
            Appeals, doubtful matches and second tries come here, and what members send with “{REPORT_COMMAND}
            ”.
          </EmptyState>
        )}
      </Card>
      {unshown > 0 && (
        <Link to={`?${more}`} replace preventScrollReset className={buttonClass()}>
          Show more ({formatCount(unshown)} left)
        </Link>
      )}
      {rows.length > 0 && (
        <div className="space-y-2 text-xs text-muted">
          <p className="flex flex-wrap gap-x-4 gap-y-1.5 max-md:hidden">
            {Object.entries(KEYS).map(([key, effect]) => (
              <span key={key}>
                <kbd className="rounded border bg-surface px-1.5 py-0.5 font-sans font-semibold text-ink">
                  {key}
                </kbd>{' '}
                {effect}
              </span>
            ))}
          </p>
          <p>
            A report, a second try or a doubtful match that nobody decides lapses after {REVIEW.lapseDays}{' '}
            days.
          </p>
        </div>
      )}
    </>
  );
}
