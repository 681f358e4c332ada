import {
  ACTION_LABELS,
  type ActionTaken,
  appealOf,
  CONTEXT_LABELS,
  isPunishment,
  PUNISHMENTS,
  STEP_LABELS,
  type Violation,
} from '@bleep/core/shared';
import { Link } from '@remix-run/react';
import { CircleHelp, Gavel, Hand, TriangleAlert, Undo2 } from 'lucide-react';
import { Badge, type Tone } from '../../components/ui/badge';
import { useDashboard, useTabUrl } from '../data/context';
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

export const failedSteps = (entry: Violation) => entry.steps.filter(({ outcome }) => outcome === 'failed');

/** A nickname is in no channel. */
export function placeOf({ hidden, channel_id, channel_name, context }: Violation): string {
  if (hidden) return 'Hidden channel';
  return channel_id ? `#${channel_name}` : CONTEXT_LABELS[context];
}

export function Member({
  entry,
  detail,
  fallback,
}: {
  entry: Pick<Violation, 'user_id' | 'username' | 'user_avatar'>;
  detail?: string;
  fallback?: 'discord';
}) {
  const { cdnUrl } = useDashboard();
  const tabUrl = useTabUrl();
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Avatar
        cdnUrl={cdnUrl}
        user={{ id: entry.user_id, username: entry.username, avatar: entry.user_avatar }}
        fallback={fallback}
      />
      <div className="min-w-0 text-sm wrap-anywhere">
        <Link to={tabUrl('logs', { member: entry.user_id })} className="font-medium hover:underline">
          {entry.username}
        </Link>
        {detail && <p className="text-xs text-muted">{detail}</p>}
      </div>
    </div>
  );
}

export function ActionBadge({ entry }: { entry: Violation }) {
  const failed = failedSteps(entry).length > 0;
  return (
    <Badge tone={toneOf(entry.action_taken)}>
      {failed && <TriangleAlert role="img" aria-label="A step failed" />}
      {ACTION_LABELS[entry.action_taken]}
    </Badge>
  );
}

const REVIEWS = {
  granted: { tone: 'good', icon: Undo2, label: 'Pardoned' },
  declined: { tone: 'neutral', icon: Gavel, label: 'Declined' },
  open: { tone: 'info', icon: Hand, label: 'Appealed' },
  doubtful: { tone: 'warn', icon: CircleHelp, label: 'Doubtful' },
  confirmed: { tone: 'neutral', icon: Gavel, label: 'Confirmed' },
} as const;

function doubtOf({ confirmed_at, confidence }: Violation) {
  if (confirmed_at) return 'confirmed';
  return confidence === 'doubtful' ? confidence : undefined;
}

export function Outcome({ entry }: { entry: Violation }) {
  const state = entry.pardoned_at ? 'granted' : (appealOf(entry) ?? doubtOf(entry));
  const review = state && REVIEWS[state];
  return (
    <div className="flex shrink-0 gap-1 xl:flex-wrap">
      <ActionBadge entry={entry} />
      {review && (
        <Badge tone={review.tone}>
          <review.icon /> {review.label}
        </Badge>
      )}
    </div>
  );
}

export function Failures({ entry }: { entry: Violation }) {
  return failedSteps(entry).map(({ action, reason, cure }) => (
    <p key={action} className="border-l-2 border-bad pl-2.5 text-xs/5 wrap-anywhere">
      <span className="font-semibold text-bad">{STEP_LABELS[action]} failed.</span> {reason}{' '}
      <span className="text-muted">{cure}</span>
    </p>
  ));
}
