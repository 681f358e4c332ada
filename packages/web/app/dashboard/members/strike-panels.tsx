import { counted, describePunishment, formatCount, type MemberStanding } from '@bleep/core/shared';
import { Minus, Plus } from 'lucide-react';
import { Children, type ReactNode } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { useConfirm } from '../../components/ui/confirm';
import { useDashboard } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { useWriteQueue } from '../data/write-queue';
import { SHORT_TIME } from '../parts/format';
import { Time } from '../parts/time';

/** With its year, since a strike may never lapse. */
const DAY = 'MMM d, yyyy';
const FAILURE = ['Failed to change the strikes', 'Error changing the strikes'] as const;

function describeNext({ strikes, next_strike, next_step }: MemberStanding): string {
  const earned = next_strike.map(describePunishment).join(' and ');
  if (!next_step)
    return earned ? `Each further strike earns ${earned}.` : 'Strikes earn no punishment in this server.';
  const next = `The next strike earns ${earned || 'no punishment'}.`;
  if (next_step.strikes === strikes + 1) return next;
  return `${next} Strike ${formatCount(next_step.strikes)} earns ${describePunishment(next_step)}.`;
}

function Controls({ member: { id, username, strikes } }: { member: MemberStanding }) {
  const { enqueue } = useWriteQueue();
  const confirm = useConfirm();
  const adjust = (by: number) => enqueue({ operation: 'adjustStrikes', input: { id, by }, failure: FAILURE });
  async function reset() {
    const message = `Remove every strike of ${username}? The log keeps its entries.`;
    if (await confirm({ title: 'Reset strikes', message, action: 'Reset' }))
      enqueue({ operation: 'resetStrikes', input: { id }, failure: FAILURE });
  }
  return (
    <div className="mt-4 flex flex-wrap gap-2">
      <Button size="sm" onClick={() => adjust(1)}>
        <Plus /> Add a strike
      </Button>
      <Button size="sm" disabled={!strikes} onClick={() => adjust(-1)}>
        <Minus /> Remove one
      </Button>
      <Button size="sm" disabled={!strikes} onClick={reset}>
        Reset
      </Button>
    </div>
  );
}

/** Of a fixed height, so that a new line moves none of the buttons below it. */
function Lines({ label, empty, children }: { label: string; empty: string; children: ReactNode }) {
  return (
    <ul
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className="h-32 space-y-2 overflow-y-auto text-sm *:flex *:justify-between *:gap-3"
    >
      {Children.toArray(children).length ? children : <li className="text-muted">{empty}</li>}
    </ul>
  );
}

export function StrikePanels({ view: { member } }: { view: ViewOf<'member'> }) {
  const { filter } = useDashboard();
  const { strikes, in_force, adjustments } = member;
  const unlisted = strikes - in_force.reduce((sum, { count }) => sum + count, 0);
  const isActing = filter?.enabled && !filter.logOnly;
  return (
    <div className="grid gap-4 xl:grid-cols-3">
      <Panel title="Strikes in Force">
        <p role="status" className="text-[2rem] font-bold leading-none tracking-tight tabular-nums">
          {formatCount(strikes)}
        </p>
        <p className="mt-2 min-h-10 text-sm text-muted">
          {isActing ? describeNext(member) : 'Nobody is punished while the filter is off or only logging.'}
        </p>
        <Controls member={member} />
      </Panel>
      <Panel title="When They Lapse">
        <Lines label="Strikes" empty="No strikes are in force.">
          {in_force.map(({ id, count, entry_id, timestamp, lapses_at }) => (
            <li key={id}>
              <span>
                {counted(count, 'strike')} {entry_id ? 'of' : 'added'} <Time iso={timestamp} pattern={DAY} />
              </span>
              <span className="shrink-0 font-medium">
                {lapses_at ? <Time iso={lapses_at} pattern={DAY} /> : 'Never'}
              </span>
            </li>
          ))}
          {unlisted > 0 && <li className="text-muted">And {formatCount(unlisted)} newer.</li>}
        </Lines>
      </Panel>
      <Panel title="Adjustments">
        <Lines label="Adjustments" empty="None yet. An added strike punishes nobody by itself.">
          {adjustments.map(({ id, before, after, by, timestamp }) => (
            <li key={id}>
              <span className="min-w-0 wrap-anywhere">
                From {formatCount(before)} to {formatCount(after)}, by {by}
              </span>
              <Time iso={timestamp} pattern={SHORT_TIME} className="shrink-0 text-muted" />
            </li>
          ))}
        </Lines>
      </Panel>
    </div>
  );
}
