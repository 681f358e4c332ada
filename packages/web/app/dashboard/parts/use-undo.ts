import { toast } from '../../components/ui/toast';
import { useOperation } from '../data/use-operation';

const OFFER_MS = 20_000;

export function useUndo() {
  const { run, busy } = useOperation('undo', ['Failed to undo', 'Error undoing']);
  const undo = (id: string) =>
    run({ id }, ({ changes }) => toast.success(changes.length ? 'Undone' : 'That was already undone'));
  /** Says what was done, with a button that takes it back. */
  function announce(message: string, historyId: string | null) {
    const action = historyId && { label: 'Undo', onClick: () => undo(historyId) };
    toast.success(message, action ? { action, duration: OFFER_MS } : {});
  }
  return { undo, announce, busy };
}

export type Announce = ReturnType<typeof useUndo>['announce'];
