import { allowableSpellings, appealOf, hasFailedLift, type Violation } from '@bleep/core/shared';
import { Ellipsis, Undo2 } from 'lucide-react';
import { Button, IconButton } from '../../components/ui/button';
import { useIsManager } from '../data/context';
import { Menu } from '../parts/menu';
import { usePardons } from './use-pardons';

export type DialogName = 'allow' | 'details';

interface ControlsProps {
  entry: Violation;
  onOpen(dialog: DialogName): void;
}

/** A decided entry has no button where Pardon was, so that a double click does nothing more. */
export function EntryControls({ entry, onOpen }: ControlsProps) {
  const { pardon, undoPardon, decline, deciding } = usePardons();
  const isManager = useIsManager();
  const { username, pardoned_at } = entry;
  const appeal = appealOf(entry);
  const [spelling, another] = allowableSpellings(entry);
  const decider = entry.pardoned_by ?? entry.declined_by;
  const stateOf = (operation: string) => ({
    busy: deciding(entry) === operation,
    disabled: ![undefined, operation].includes(deciding(entry)),
  });
  const items = [
    pardoned_at && { label: 'Undo the pardon', onSelect: () => undoPardon(entry) },
    appeal === 'declined' && { label: 'Pardon anyway', onSelect: () => pardon(entry) },
    appeal === 'open' && { label: 'Decline the appeal', onSelect: () => decline(entry) },
    isManager &&
      spelling &&
      !another && {
        label: `${pardoned_at ? 'Allow' : 'Pardon and allow'} “${spelling.typed}”`,
        onSelect: () => pardon(entry, true),
      },
    isManager &&
      entry.blocked_words.length > 0 && {
        label: pardoned_at ? 'Allow the word…' : 'Pardon and allow…',
        onSelect: () => onOpen('allow'),
      },
    { label: 'Details', onSelect: () => onOpen('details') },
  ];
  return (
    <div className="ml-auto flex min-w-0 items-center justify-end gap-1">
      {hasFailedLift(entry) ? (
        <Button
          size="sm"
          aria-label={`Try the pardon of ${username} again`}
          {...stateOf('pardon')}
          onClick={() => pardon(entry)}
        >
          Try again
        </Button>
      ) : decider ? (
        <span className="line-clamp-2 max-w-32 text-right text-xs text-muted wrap-anywhere">
          by {decider}
        </span>
      ) : (
        <Button
          size="sm"
          aria-label={`Pardon ${username}`}
          {...stateOf('pardon')}
          onClick={() => pardon(entry)}
        >
          <Undo2 /> Pardon
        </Button>
      )}
      <Menu
        trigger={
          <IconButton label={`More for ${username}`}>
            <Ellipsis />
          </IconButton>
        }
        items={items.flatMap((item) => item || [])}
      />
    </div>
  );
}
