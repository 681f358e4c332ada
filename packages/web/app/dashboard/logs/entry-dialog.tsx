import { CONTEXT_LABELS, STEP_LABELS, type Violation } from '@bleep/core/shared';
import { Link } from '@remix-run/react';
import { clsx } from 'clsx';
import { CircleCheck, CircleMinus, CircleX, Clock } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button, buttonClass } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { useIsManager, useTabUrl } from '../data/context';
import { Time } from '../parts/time';
import { placeOf } from './entry-parts';
import { EntryWords } from './entry-words';
import { useErase } from './use-erase';

const OUTCOMES = {
  done: { icon: CircleCheck, colour: 'text-good' },
  failed: { icon: CircleX, colour: 'text-bad' },
  deferred: { icon: Clock, colour: 'text-warn' },
  skipped: { icon: CircleMinus, colour: 'text-muted' },
};

function Steps({ entry }: { entry: Violation }) {
  if (!entry.steps.length) {
    return (
      <p className="text-sm text-muted">
        {entry.action_taken === 'log_only'
          ? 'Nothing was done, because log-only mode was on.'
          : 'The bot has not confirmed what it did. Check the channel in Discord.'}
      </p>
    );
  }
  return (
    <ol className="space-y-2 text-sm">
      {entry.steps.map(({ action, outcome, reason, cure }) => {
        const { icon: Icon, colour } = OUTCOMES[outcome];
        return (
          <li key={action + outcome} className="flex gap-2.5">
            <Icon className={clsx('mt-0.5 size-4 shrink-0', colour)} />
            <div className="min-w-0 wrap-anywhere">
              <p className="font-medium">
                {STEP_LABELS[action]}: <span className={colour}>{outcome}</span>
              </p>
              {reason && <p className="text-muted">{reason}</p>}
              {cure && <p>{cure}</p>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function describeMatch({ hidden, context, confidence, exact }: Violation): string | undefined {
  if (hidden || context === 'report' || context === 'retry') return undefined;
  if (confidence === 'doubtful') return 'Doubtful: an accident could explain it';
  return exact ? 'Typed exactly as listed' : 'A disguise or another form of the word';
}

export function EntryDialog({ entry, onClose }: { entry: Violation; onClose(): void }) {
  const tabUrl = useTabUrl();
  const { erase, busy } = useErase();
  const facts: Record<string, ReactNode> = {
    Words: <EntryWords entry={entry} />,
    Match: describeMatch(entry),
    Severity: <span className="capitalize">{entry.severity}</span>,
    'Found in': entry.channel_id
      ? `${CONTEXT_LABELS[entry.context]} in ${entry.hidden ? 'a channel that you cannot view' : placeOf(entry)}`
      : placeOf(entry),
    Strike:
      entry.strikes_added > 1
        ? `${entry.strike_count}, of which this added ${entry.strikes_added}`
        : entry.strike_count || 'None counted',
    'User ID': <span className="select-all font-mono">{entry.user_id}</span>,
    Confirmed: entry.confirmed_at && (
      <>
        <Time iso={entry.confirmed_at} /> by {entry.confirmed_by}
      </>
    ),
    Appealed: entry.appealed_at && <Time iso={entry.appealed_at} />,
    Declined: entry.declined_at && (
      <>
        <Time iso={entry.declined_at} /> by {entry.declined_by}
      </>
    ),
    Pardoned: entry.pardoned_at && (
      <>
        <Time iso={entry.pardoned_at} /> by {entry.pardoned_by}
      </>
    ),
  };
  return (
    <Dialog
      wide
      title={`Violation by ${entry.username}`}
      description={<Time iso={entry.timestamp} />}
      onClose={onClose}
    >
      <dl className="grid grid-cols-[5.5rem_minmax(0,1fr)] gap-y-2 text-sm wrap-anywhere">
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <Fragment key={name}>
                <dt className="text-muted">{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ),
        )}
      </dl>
      <h3 className="eyebrow mt-4 mb-3 border-t pt-4">What happened</h3>
      <Steps entry={entry} />
      <DialogActions>
        <Link to={tabUrl('logs', { member: entry.user_id })} onClick={onClose} className={buttonClass()}>
          All by this member
        </Link>
        {useIsManager() && (
          <Button variant="danger" busy={busy} onClick={() => erase(entry.user_id, entry.username, onClose)}>
            Erase member's data
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
