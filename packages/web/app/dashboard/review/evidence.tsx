import { ACTION_LABELS, counted, countStrikes, describeEarning, type ReviewItem } from '@bleep/core/shared';
import type { ViewOf } from '../data/views.server';
import { EntryWords } from '../logs/entry-words';
import { Time } from '../parts/time';
import { Message } from './message';

const NOTE = 'text-sm text-muted';

/** What a moderator decides an item by. */
export function Evidence({ item, policy }: { item: ReviewItem; policy: ViewOf<'review'>['policy'] }) {
  const { kind, entry, word, reports } = item;
  if (kind === 'erasure')
    return <p className={NOTE}>They ask for their log entries and strikes to be deleted.</p>;
  if (entry) {
    return (
      <>
        <EntryWords entry={entry} />
        <p className={NOTE}>
          {ACTION_LABELS[entry.action_taken]}
          {kind === 'doubtful' ? (
            `, but it may be a mistake. Confirming gives ${describeEarning(policy, entry.severity, entry.strikes_withheld)}.`
          ) : (
            <>
              {' '}
              <Time iso={entry.timestamp} pattern="ago" />, with {countStrikes(entry.strikes_added)}.
            </>
          )}
        </p>
      </>
    );
  }
  return (
    <>
      <Message item={item} />
      <p className={NOTE}>
        {kind === 'retry' && 'They posted nearly the same again, after losing a message'}
        {word && (
          <>
            {' '}
            for <bdi className="bar inline-block max-w-full wrap-break-word">{word}</bdi>
          </>
        )}
        {kind === 'retry' && '. '}
        {reports > 0 && `${counted(reports, 'member')} reported it.`}
      </p>
    </>
  );
}
