import {
  counted,
  describeLifted,
  describeLifting,
  describeTelling,
  isUnlifted,
  type RunningTimeout,
  summarise,
  UNLOGGED_TIMEOUT,
  type Violation,
} from '@bleep/core/shared';
import { OFFER_MS, toast } from '../../components/ui/toast';
import { useDashboard } from '../data/context';
import { useWriteQueue } from '../data/write-queue';
import { formatTime, SHORT_TIME } from '../parts/format';

const sentences = (...all: (string | false)[]) => all.filter(Boolean).join(' ');

/** Pardons, and what goes with them. Each says what it really did. */
export function usePardons() {
  const { timeZone } = useDashboard();
  const { enqueue, waitingFor } = useWriteQueue();
  const subjectOf = ({ id }: Violation) => `entry ${id}`;

  const liftTimeout = (id: string) =>
    enqueue({
      operation: 'liftTimeout',
      input: { id },
      subject: `timeout ${id}`,
      failure: ['Failed to lift the timeout', 'Error lifting the timeout'],
      onDone: ({ lifted }) => toast[isUnlifted(lifted) ? 'error' : 'success'](describeLifted(lifted)),
    });

  const undoPardon = (pardoned: Violation) =>
    enqueue({
      operation: 'undoPardon',
      input: { id: pardoned.id },
      subject: subjectOf(pardoned),
      failure: ['Failed to undo', 'Error undoing'],
      onDone: ({ entry, strikes_restored: strikes, told }) =>
        toast.success(`Undid the pardon of ${entry.username}`, {
          description: sentences(
            strikes > 0 && `${counted(strikes, 'strike is', 'strikes are')} back.`,
            'Nobody is punished again.',
            ...describeTelling(told),
          ),
        }),
    });

  /** In the pardon's own toast, since only the front one of a stack can be read. */
  const describeTimeout = ({ user_id }: Violation, { until, entry_id }: RunningTimeout, toastId: string) => (
    <p className="mt-1 text-ink">
      Their timeout still runs, until {formatTime(until, SHORT_TIME, timeZone)}.{' '}
      {entry_id ? (
        <button
          type="button"
          className="link font-semibold"
          onClick={() => {
            toast.dismiss(toastId);
            liftTimeout(user_id);
          }}
        >
          Lift the timeout
        </button>
      ) : (
        UNLOGGED_TIMEOUT
      )}
    </p>
  );

  /** `shown` is the entry as the moderator saw it: a decline that they have not seen is not overruled. */
  const pardon = (shown: Violation, allow?: string[] | true, onDone?: () => void) =>
    enqueue({
      operation: 'pardon',
      input: { id: shown.id, allow, overrule: shown.declined_at !== null },
      subject: subjectOf(shown),
      failure: ['Failed to pardon', 'Error pardoning'],
      onDone({ entry, repeated, strikes_removed: strikes, allowed, lifted, timeout, told }) {
        const id = `pardon ${entry.id} ${entry.pardoned_at}`;
        const effects = sentences(
          strikes > 0 && (strikes > 1 ? `Its ${strikes} strikes are removed.` : 'The strike is removed.'),
          ...describeLifting(entry, lifted),
          ...describeTelling(told),
          allowed.length > 0 && `Now allowed: ${summarise(allowed)}.`,
        );
        const title = repeated
          ? `${entry.pardoned_by} had already pardoned ${entry.username}`
          : `Pardoned ${entry.username}`;
        toast[isUnlifted(lifted) || timeout ? 'warning' : 'success'](title, {
          id,
          duration: OFFER_MS,
          description: (
            <>
              {effects}
              {timeout && describeTimeout(entry, timeout, id)}
            </>
          ),
          action: repeated ? undefined : { label: 'Undo', onClick: () => undoPardon(entry) },
        });
        onDone?.();
      },
    });

  const decline = (shown: Violation, onDone?: () => void) =>
    enqueue({
      operation: 'declineAppeal',
      input: { id: shown.id },
      subject: subjectOf(shown),
      failure: ['Failed to decline', 'Error declining'],
      onDone({ entry, told }) {
        toast.success(`Declined the appeal of ${entry.username}`, {
          description: sentences(...describeTelling(told)),
        });
        onDone?.();
      },
    });

  return {
    pardon,
    undoPardon,
    decline,
    liftTimeout,
    /** The decision about it that is under way. */
    deciding: (entry: Violation) => waitingFor(subjectOf(entry))?.operation,
    isLifting: (userId: string) => Boolean(waitingFor(`timeout ${userId}`)),
  };
}
