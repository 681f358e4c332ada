import { CONTEXT_LABELS, type Violation } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import { SHORT_TIME } from '../parts/format';
import { Time } from '../parts/time';
import { Failures, failedSteps, Member, Outcome, placeOf } from './entry-parts';
import { EntryWords } from './entry-words';

interface ListProps {
  logs: Violation[];
  controls(entry: Violation): ReactNode;
}

const COLUMNS = { User: 'w-[19%]', Channel: 'w-[14%]', Words: '', Action: 'w-34', Time: 'w-28 2xl:w-44' };

export function LogTable({ logs, controls }: ListProps) {
  return (
    <table className="w-full table-fixed text-left text-sm max-xl:hidden [&_:is(td,th)]:pl-5">
      <thead>
        <tr className="eyebrow h-10">
          {Object.entries(COLUMNS).map(([name, width]) => (
            <th key={name} className={clsx('font-semibold', width)}>
              {name}
            </th>
          ))}
          <th className="w-40">
            <span className="sr-only">Review</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {logs.map((entry) => (
          <Fragment key={entry.id}>
            {/* As high as two badges, so that a second one moves no row. */}
            <tr className="h-16 border-t *:py-1">
              <td>
                <Member
                  entry={entry}
                  fallback="discord"
                  detail={entry.strike_count ? `Strike ${entry.strike_count}` : undefined}
                />
              </td>
              <td>
                <p className="wrap-anywhere">{placeOf(entry)}</p>
                {entry.channel_id && entry.context !== 'message' && (
                  <p className="text-xs text-muted">{CONTEXT_LABELS[entry.context]}</p>
                )}
              </td>
              <td>
                <EntryWords entry={entry} max={3} />
              </td>
              <td>
                <Outcome entry={entry} />
              </td>
              <td className="text-[0.8125rem] text-muted tabular-nums">
                <Time iso={entry.timestamp} />
              </td>
              <td className="pr-3">{controls(entry)}</td>
            </tr>
            {failedSteps(entry).length > 0 && (
              <tr>
                <td colSpan={6}>
                  <div className="space-y-1 pr-5 pb-3 pl-11">
                    <Failures entry={entry} />
                  </div>
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

export function LogCards({ logs, controls }: ListProps) {
  return (
    <ul aria-label="Violations" className="divide-y xl:hidden">
      {logs.map((entry) => (
        <li key={entry.id} className="space-y-2.5 p-4 sm:px-5">
          <div className="flex items-start justify-between gap-3">
            <Member entry={entry} fallback="discord" detail={placeOf(entry)} />
            <Time
              iso={entry.timestamp}
              pattern={SHORT_TIME}
              className="shrink-0 text-xs/5 text-muted tabular-nums"
            />
          </div>
          <EntryWords entry={entry} max={4} />
          <Failures entry={entry} />
          <div className="flex items-center gap-2">
            <Outcome entry={entry} />
            {controls(entry)}
          </div>
        </li>
      ))}
    </ul>
  );
}
