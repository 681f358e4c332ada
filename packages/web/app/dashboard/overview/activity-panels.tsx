import { counted, formatCount, type Violation } from '@bleep/core/shared';
import { Link } from '@remix-run/react';
import { ArrowRight, MessageCircleCheck } from 'lucide-react';
import { buttonClass } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { useDashboard, useIsManager, useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { ActionBadge, Member, placeOf } from '../logs/entry-parts';
import { EntryWords } from '../logs/entry-words';
import { Time } from '../parts/time';
import { WordBars } from '../parts/word-bars';
import { describeSpan } from './ranges';

export function RecentPanel({ recent }: { recent: Violation[] }) {
  const tabUrl = useTabUrl();
  const { filter } = useDashboard();
  return (
    <Panel
      flush
      title="Recent Violations"
      className="self-start xl:col-span-2"
      actions={
        <Link
          to={tabUrl('logs')}
          className={buttonClass({ variant: 'ghost', size: 'sm', className: '-my-1 -mr-2' })}
        >
          View all <ArrowRight />
        </Link>
      }
    >
      {recent.length ? (
        <ul className="divide-y">
          {recent.map((entry) => (
            <li
              key={entry.id}
              className="grid animate-fade grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 gap-y-2 px-4 py-2.5 sm:grid-cols-[minmax(0,1fr)_minmax(0,1.2fr)_6.5rem_6rem] sm:px-5"
            >
              <Member entry={entry} detail={placeOf(entry)} />
              <EntryWords entry={entry} max={3} className="max-sm:order-1 max-sm:pl-11" />
              <span className="max-sm:order-1 max-sm:text-right">
                <ActionBadge entry={entry} />
              </span>
              <Time
                iso={entry.timestamp}
                pattern="ago"
                className="whitespace-nowrap text-right text-xs text-muted"
              />
            </li>
          ))}
        </ul>
      ) : (
        <EmptyState icon={MessageCircleCheck} title="No recent violations">
          {filter?.enabled === false
            ? 'Nothing is caught while the filter is off.'
            : 'They appear here the moment they are caught.'}
        </EmptyState>
      )}
    </Panel>
  );
}

export function PardonsPanel({ view }: { view: ViewOf<'overview'> }) {
  const { stats } = view;
  const tabUrl = useTabUrl();
  const isManager = useIsManager();
  const { timeZone } = useDashboard();
  if (!stats.violations_in_range) return null;
  return (
    <Panel title="Pardon Rate" description={`Calls undone ${describeSpan(view, timeZone)}`}>
      <p className="text-[2rem] font-bold leading-none tracking-tight tabular-nums">
        {stats.pardon_rate.toLocaleString('en-US', { style: 'percent', maximumFractionDigits: 1 })}
      </p>
      <p className="mt-2 text-sm text-muted">
        {formatCount(stats.pardons)} of {counted(stats.violations_in_range, 'violation')} pardoned
      </p>
      <h3 className="eyebrow mt-4 border-t pt-4">Most pardoned words</h3>
      {stats.top_pardoned_words.length ? (
        <>
          <ol className="mt-3 space-y-2 text-sm">
            {stats.top_pardoned_words.map(({ word, count }) => (
              <li key={word} className="flex items-center justify-between gap-3">
                <WordBars words={[word]} />
                <span className="font-medium tabular-nums">{formatCount(count)}</span>
              </li>
            ))}
          </ol>
          {isManager && (
            <p className="mt-4 text-sm text-muted">
              A word that is often pardoned may belong on the{' '}
              <Link to={tabUrl('words', { list: 'allowed' })} className="link">
                allow list
              </Link>
              .
            </p>
          )}
        </>
      ) : (
        <p className="mt-2 text-sm text-muted">
          None yet. If the filter makes a wrong call, pardon it in Logs and its strikes go.
        </p>
      )}
    </Panel>
  );
}
