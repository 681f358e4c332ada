import {
  describeProgress,
  describeReplay,
  formatCount,
  isHarmful,
  REPLAY,
  type Replay,
  replayNotes,
} from '@bleep/core/shared';
import { History } from 'lucide-react';
import { type ComponentProps, useEffect, useRef, useState } from 'react';
import { Button } from '../../components/ui/button';
import { Dialog } from '../../components/ui/dialog';
import { Notice } from '../../components/ui/notice';
import { Spinner } from '../../components/ui/spinner';
import { Time } from '../parts/time';
import { useRovingFocus } from '../parts/use-roving-focus';
import { ReplayEntryRow } from './replay-entry';
import { type Trial, useReplay } from './use-replay';

const LABEL = 'Try it on your chat';
const ENTRIES_SHOWN = 5;

interface TryOnChatProps {
  trial: Trial;
  /** Takes entries that are being tried out of the preview. */
  onLeaveOut?(entries: string[]): void;
}

function Report({ replay, trial, onLeaveOut }: TryOnChatProps & { replay: Replay }) {
  const { messages, flagged, since, entries, unread } = replay;
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? entries : entries.slice(0, ENTRIES_SHOWN);
  const { listProps } = useRovingFocus(shown.length);
  const unsaved = trial.additions?.flatMap(({ name, scope }) => (scope ? [name] : [])) ?? [];
  return (
    <>
      <Notice
        role="status"
        tone={isHarmful({ ordinary_share: flagged / messages }) ? 'warn' : 'info'}
        title={describeReplay(replay)}
      >
        {since && (
          <>
            The oldest is from <Time iso={since} pattern="d MMM yyyy, HH:mm" />.{' '}
          </>
        )}
        {replayNotes(replay).join(' ')}
      </Notice>
      {unread.length > 0 && (
        <Notice tone="warn" title="Could not be read">
          <ul>
            {unread.map(({ channel_id, channel_name, reason }) => (
              <li key={channel_id}>
                #{channel_name}: {reason}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {entries.length > 0 && (
        <ul {...listProps} aria-label="What would be caught, the commonest first" className="divide-y">
          {shown.map((entry) => (
            <ReplayEntryRow
              key={`${entry.kind} ${entry.list} ${entry.word}`}
              entry={entry}
              hasList={!unsaved.includes(entry.list)}
              onLeaveOut={onLeaveOut}
            />
          ))}
        </ul>
      )}
      {!expanded && entries.length > ENTRIES_SHOWN && (
        <button type="button" className="link block text-sm" onClick={() => setExpanded(true)}>
          Show the next {entries.length - ENTRIES_SHOWN}
        </button>
      )}
    </>
  );
}

/** The button, then the progress, then what would have been caught. */
export function TryOnChat({ atOnce, ...props }: TryOnChatProps & { atOnce?: boolean }) {
  const { state, start, stop } = useReplay();
  const [tried, setTried] = useState<string>();
  const asked = JSON.stringify(props.trial);
  function run() {
    setTried(asked);
    void start(props.trial);
  }
  const first = useRef(atOnce ? run : undefined);
  useEffect(() => first.current?.(), []);

  const isRunning = state.status === 'running';
  return (
    <section aria-label="On your chat" className="space-y-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
        <Button size="sm" onClick={isRunning ? stop : run}>
          {isRunning ? <Spinner /> : <History />}
          {isRunning ? 'Stop' : state.status === 'idle' ? LABEL : 'Try again'}
        </Button>
        {isRunning && <span className="tabular-nums">{describeProgress(state.messages)}</span>}
        {state.status === 'done' && tried !== asked && 'These figures are from before your last change.'}
      </div>
      {state.status === 'failed' && (
        <Notice role="alert" tone="bad">
          {state.error}
        </Notice>
      )}
      {state.status === 'done' && <Report replay={state.replay} {...props} />}
    </section>
  );
}

type TryButtonProps = { trial: Trial; title: string } & Omit<ComponentProps<typeof Button>, 'ref'>;

/** The same in a dialog, for rules that have no preview to hold it. */
export function TryButton({ trial, title, ...button }: TryButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        <History /> {LABEL}
      </Button>
      {isOpen && (
        <Dialog
          wide
          title={title}
          description={`It reads up to ${formatCount(REPLAY.messages)} recent messages, changes nothing, and punishes nobody.`}
          onClose={() => setOpen(false)}
        >
          <TryOnChat atOnce trial={trial} />
        </Dialog>
      )}
    </>
  );
}
