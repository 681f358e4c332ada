import {
  ACTION_LABELS,
  type ActionTaken,
  CONTEXT_LABELS,
  isPunishment,
  type LogEntry,
  PUNISHMENTS,
  STEP_LABELS,
} from '@bleep/core/shared';
import { Hand, TriangleAlert, Undo2 } from 'lucide-react';
import { Badge, type Tone } from '../../components/ui/badge';
import { useDashboard } from '../data/context';
import { Avatar } from '../parts/avatar';

const TONES: Partial<Record<ActionTaken, Tone>> = {
  block: 'accent',
  keep: 'info',
  log_only: 'info',
  none: 'bad',
  pending: 'warn',
  unknown: 'warn',
};

function toneOf(action: ActionTaken): Tone {
  if (isPunishment(action)) return PUNISHMENTS[action].expels ? 'bad' : 'warn';
  return TONES[action] ?? 'neutral';
}

export const failedSteps = (entry: LogEntry) => entry.steps.filter(({ outcome }) => outcome === 'failed');

/** A nickname is in no channel. */
export const placeOf = (entry: LogEntry) =>
  entry.channel_id ? `#${entry.channel_name}` : CONTEXT_LABELS[entry.context];

export function Member({
  entry,
  detail,
  fallback,
}: {
  entry: LogEntry;
  detail?: string;
  fallback?: 'discord';
}) {
  const { cdnUrl } = useDashboard();
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Avatar
        cdnUrl={cdnUrl}
        user={{ id: entry.user_id, username: entry.username, avatar: entry.user_avatar }}
        fallback={fallback}
      />
      <div className="min-w-0">
        <p className="truncate text-sm font-medium">{entry.username}</p>
        {detail && <p className="truncate text-xs text-muted">{detail}</p>}
      </div>
    </div>
  );
}

export function ActionBadge({ entry }: { entry: LogEntry }) {
  const failed = failedSteps(entry).length > 0;
  return (
    <Badge tone={toneOf(entry.action_taken)}>
      {failed && <TriangleAlert role="img" aria-label="A step failed" />}
      {ACTION_LABELS[entry.action_taken]}
    </Badge>
  );
}

export function Outcome({ entry }: { entry: LogEntry }) {
  return (
    <div className="flex flex-wrap gap-1">
      <ActionBadge entry={entry} />
      {entry.pardoned_at ? (
        <Badge tone="good">
          <Undo2 /> Pardoned
        </Badge>
      ) : (
        entry.appealed_at && (
          <Badge tone="info">
            <Hand /> Appealed
          </Badge>
        )
      )}
    </div>
  );
}

export function Failures({ entry }: { entry: LogEntry }) {
  return failedSteps(entry).map(({ action, reason, cure }) => (
    <p key={action} className="border-l-2 border-bad pl-2.5 text-xs/5 wrap-anywhere">
      <span className="font-semibold text-bad">{STEP_LABELS[action]} failed.</span> {reason}{' '}
      <span className="text-muted">{cure}</span>
    </p>
  ));
}
