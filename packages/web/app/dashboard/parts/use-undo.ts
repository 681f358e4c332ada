import { OFFER_MS, toast } from '../../components/ui/toast';
import { useWriteQueue } from '../data/write-queue';

export function useUndo() {
  const { enqueue, waitingFor } = useWriteQueue();
  const undo = (id: string) =>
    enqueue({
      operation: 'undo',
      input: { id },
      subject: 'undo',
      failure: ['Failed to undo', 'Error undoing'],
      onDone: ({ changes }) => toast.success(changes.length ? 'Undone' : 'That was already undone'),
    });
  /** Says what was done, with a button that takes it back. */
  function announce(message: string, historyId: string | null) {
    const action = historyId && { label: 'Undo', onClick: () => undo(historyId) };
    toast.success(message, action ? { action, duration: OFFER_MS } : {});
  }
  return { undo, announce, busy: Boolean(waitingFor('undo')) };
}

export type Announce = ReturnType<typeof useUndo>['announce'];
