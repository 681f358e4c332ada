import { counted, type ReplayEntry } from '@bleep/core/shared';
import { useState } from 'react';
import { Badge } from '../../components/ui/badge';
import { Button } from '../../components/ui/button';
import { useWriteQueue } from '../data/write-queue';
import { useUndo } from '../parts/use-undo';
import { WordBars } from '../parts/word-bars';

interface EntryProps {
  entry: ReplayEntry;
  /** False while its list is only being tried. */
  hasList: boolean;
  onLeaveOut?(entries: string[]): void;
}

function SourceBadge({ entry: { is_new, list, kind } }: { entry: ReplayEntry }) {
  if (is_new) return <Badge tone="accent">New</Badge>;
  return (
    <span className="min-w-0 text-muted wrap-anywhere">
      {list ?? (kind === 'built_in' ? 'built-in list' : 'main list')}
    </span>
  );
}

/** One entry that would have caught messages, and what can be done about it. */
export function ReplayEntryRow({ entry, hasList, onLeaveOut }: EntryProps) {
  const { word, kind, list, is_new, count, examples, spellings } = entry;
  const { enqueue } = useWriteQueue();
  const { announce } = useUndo();
  const [isDropped, setDropped] = useState(false);
  const [allowed, setAllowed] = useState<string[]>([]);

  const allow = (typed: string) =>
    enqueue({
      operation: 'addWords',
      input: { type: 'allowed', words: [typed], list },
      failure: ['Failed to allow words', 'Error allowing words'],
      onDone({ undo_id }) {
        setAllowed((now) => [...now, typed]);
        announce(`Allowed “${typed}”`, undo_id);
      },
    });

  function drop() {
    if (is_new) {
      setDropped(true);
      return onLeaveOut?.([word]);
    }
    enqueue({
      operation: 'removeWords',
      input: { type: kind === 'pattern' ? 'pattern' : 'custom', words: [word], list },
      failure: ['Failed to remove words', 'Error removing words'],
      onDone({ undo_id }) {
        setDropped(true);
        announce(`Removed “${word}”`, undo_id);
      },
    });
  }

  const allowable = [...spellings.map(({ typed }) => typed), ...(kind === 'built_in' ? [word] : [])];
  const verb = is_new ? 'Leave out' : 'Remove';
  return (
    <li className="space-y-1.5 py-2.5 text-sm">
      <div className="flex items-center gap-2">
        <WordBars words={[word]} />
        <SourceBadge entry={entry} />
        <span className="ml-auto shrink-0 font-medium tabular-nums">{counted(count, 'message')}</span>
        {kind !== 'built_in' && (
          <Button
            size="sm"
            variant="danger"
            aria-label={`${verb} ${word}`}
            disabled={isDropped}
            onClick={drop}
          >
            {isDropped ? (is_new ? 'Left out' : 'Removed') : verb}
          </Button>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
        <span className="mr-auto flex gap-3">
          {examples.map(({ url }, index) => (
            <a key={url} href={url} target="_blank" rel="noreferrer" className="link whitespace-nowrap">
              Example {index + 1}
            </a>
          ))}
        </span>
        {hasList &&
          !isDropped &&
          allowable.map((typed) => (
            <Button
              key={typed}
              size="sm"
              className="max-w-full"
              disabled={allowed.includes(typed)}
              onClick={() => allow(typed)}
            >
              <span className="truncate">
                {allowed.includes(typed) ? 'Allowed' : 'Allow'} “<bdi>{typed}</bdi>”
              </span>
            </Button>
          ))}
      </div>
    </li>
  );
}
