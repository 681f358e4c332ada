import { counted } from '@bleep/core/shared';
import { useConfirm } from '../../components/ui/confirm';
import { toast } from '../../components/ui/toast';
import { useWriteQueue } from '../data/write-queue';

export const erasureQuestion = (name: string) => ({
  title: "Erase a member's data",
  message: `Erase every log entry and strike of ${name} in this server? Anonymous totals and posts in the log channel stay. So does a timeout or a ban, which can then be lifted only in Discord. This cannot be undone.`,
  action: 'Erase',
});

export function useErase() {
  const confirm = useConfirm();
  const { enqueue, waitingFor } = useWriteQueue();
  async function erase(id: string, name: string, onDone: () => void) {
    if (!(await confirm(erasureQuestion(name)))) return;
    enqueue({
      operation: 'eraseMember',
      input: { id },
      subject: 'erasure',
      failure: ["Failed to erase the member's data", "Error erasing the member's data"],
      onDone({ erased }) {
        toast.success(
          erased
            ? `Erased ${counted(erased, 'log entry', 'log entries')} of ${name}`
            : `No log entries were held for ${name}`,
        );
        onDone();
      },
    });
  }
  return { erase, busy: Boolean(waitingFor('erasure')) };
}
