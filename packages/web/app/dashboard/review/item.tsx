import { REVIEW_LABELS, type ReviewItem, type ReviewKind } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { type MouseEvent, useRef } from 'react';
import { Badge, type Tone } from '../../components/ui/badge';
import type { ViewOf } from '../data/views.server';
import { Member } from '../logs/entry-parts';
import { Time } from '../parts/time';
import { Controls } from './controls';
import { Evidence } from './evidence';
import { focusAfter } from './keyboard';
import { Outcome } from './outcome';
import { type Answer, useDecide } from './use-decide';

const TONES: Record<ReviewKind, Tone> = {
  appeal: 'info',
  erasure: 'info',
  report: 'bad',
  retry: 'accent',
  doubtful: 'warn',
};

function placeOf({ hidden, channel_id, channel_name }: ReviewItem): string | undefined {
  if (hidden) return 'Hidden channel';
  return channel_id ? `#${channel_name}` : undefined;
}

export function Item({
  item,
  isOpen,
  policy,
}: {
  item: ReviewItem;
  isOpen: boolean;
  policy: ViewOf<'review'>['policy'];
}) {
  const { decide, take, result, isBusy } = useDecide(item);
  const row = useRef<HTMLLIElement>(null);
  const label = REVIEW_LABELS[item.kind];

  async function answer(given: Answer, { detail: clicks }: MouseEvent) {
    // Under a pointer the page stays still.
    if (await decide(given)) focusAfter(row.current, clicks > 0);
  }

  return (
    <li
      ref={row}
      tabIndex={-1}
      data-item={isOpen && !isBusy ? 'open' : 'decided'}
      aria-label={`${label}: ${item.username}`}
      className={clsx(
        'grid scroll-my-24 gap-x-6 gap-y-3 p-4 -outline-offset-2 first:rounded-t-xl last:rounded-b-xl sm:px-5 md:grid-cols-[13rem_minmax(0,1fr)]',
        !isOpen && 'bg-sunken/40',
      )}
    >
      <div className="flex items-start justify-between gap-x-3 gap-y-2.5 md:flex-col md:justify-start">
        <Member entry={item} fallback="discord" detail={placeOf(item)} />
        <div className="flex shrink-0 flex-col items-end gap-1 md:items-start">
          <Badge tone={isOpen ? TONES[item.kind] : 'neutral'}>{label}</Badge>
          <Time iso={item.timestamp} pattern="ago" className="text-xs text-muted" />
        </div>
      </div>
      <div className="space-y-2">
        <Evidence item={item} policy={policy} />
        <div aria-live="polite" className="flex flex-wrap items-center gap-2 pt-1">
          {isOpen ? (
            <Controls item={item} policy={policy} isBusy={isBusy} onAnswer={answer} />
          ) : (
            <Outcome item={item} result={result} isBusy={isBusy} onTake={take} />
          )}
        </div>
      </div>
    </li>
  );
}
