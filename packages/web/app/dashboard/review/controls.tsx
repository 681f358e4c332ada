import {
  allowableSpellings,
  describeEarning,
  LEVELS,
  type ReviewItem,
  type ReviewKind,
} from '@bleep/core/shared';
import { type MouseEvent, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Select } from '../../components/ui/select';
import { useIsManager } from '../data/context';
import type { ViewOf } from '../data/views.server';
import type { Answer } from './use-decide';

const LABELS: Partial<Record<ReviewKind, { confirm: string; dismiss: string }>> = {
  appeal: { confirm: 'Decline', dismiss: 'Pardon' },
  erasure: { confirm: 'Erase', dismiss: 'Keep the data' },
};

interface ControlsProps {
  item: ReviewItem;
  policy: ViewOf<'review'>['policy'];
  isBusy: boolean;
  onAnswer(answer: Answer, event: MouseEvent): void;
}

export function Controls({ item, policy, isBusy, onAnswer }: ControlsProps) {
  const { kind, entry, username, hidden } = item;
  const [severity, setSeverity] = useState(item.severity ?? undefined);
  const isManager = useIsManager();
  const labels = LABELS[kind] ?? { confirm: 'Confirm', dismiss: 'Dismiss' };
  const isMessage = kind === 'report' || kind === 'retry';
  const spellings = isManager && entry && kind === 'doubtful' ? allowableSpellings(entry) : [];
  const button = (label: string, shortcut: string, answer: Answer) => ({
    busy: isBusy,
    'aria-label': `${label}: ${username}`,
    'aria-keyshortcuts': shortcut,
    onClick: (event: MouseEvent) => onAnswer(answer, event),
  });
  const allow = spellings.length > 1 ? 'Allow these spellings' : 'Allow this spelling';

  return (
    <>
      {isMessage &&
        (severity ? (
          <Select
            aria-label="Severity"
            className="w-44 max-sm:w-full"
            value={severity}
            disabled={hidden}
            onChange={({ target }) => setSeverity(LEVELS.find((level) => level === target.value))}
          >
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                As {level}: {describeEarning(policy, level, policy.responses[level].strikes)}
              </option>
            ))}
          </Select>
        ) : (
          <p className="text-sm text-muted">No member wrote it, so it earns no strike.</p>
        ))}
      <Button
        variant="danger"
        disabled={hidden && kind !== 'appeal'}
        {...button(labels.confirm, 'C', { verdict: 'confirm', severity: isMessage ? severity : undefined })}
      >
        {labels.confirm}
      </Button>
      <Button disabled={hidden && isMessage} {...button(labels.dismiss, 'D', { verdict: 'dismiss' })}>
        {labels.dismiss}
      </Button>
      {spellings.length > 0 && (
        <Button {...button(allow, 'A', { verdict: 'dismiss', allow: true })}>{allow}</Button>
      )}
    </>
  );
}
