import type { ReviewResult } from '@bleep/core';
import type { ReviewItem, WordOffer } from '@bleep/core/shared';
import { useState } from 'react';
import type { InputOf } from '../../../server/operations';
import { useConfirm } from '../../components/ui/confirm';
import { useWriteQueue } from '../data/write-queue';
import { erasureQuestion } from '../logs/use-erase';
import { usePardons } from '../logs/use-pardons';
import { useUndo } from '../parts/use-undo';

export type Answer = Omit<InputOf<'decide'>, 'id'>;

/** Deciding one item, and taking what is offered afterwards. */
export function useDecide({ id, kind, entry, username }: ReviewItem) {
  const { enqueue, waitingFor } = useWriteQueue();
  const { pardon, decline, deciding } = usePardons();
  const { announce } = useUndo();
  const confirm = useConfirm();
  const [result, setResult] = useState<Partial<ReviewResult>>();

  /** False if the moderator backed out. */
  async function decide(answer: Answer): Promise<boolean> {
    const { verdict } = answer;
    if (kind === 'erasure' && verdict === 'confirm' && !(await confirm(erasureQuestion(username))))
      return false;
    // These have toasts of their own, with Undo and the offer to lift a timeout.
    if (kind === 'appeal' && entry) {
      const onDone = () => setResult({ verdict });
      if (verdict === 'confirm') decline(entry, onDone);
      else pardon(entry, undefined, onDone);
      return true;
    }
    enqueue({
      operation: 'decide',
      input: { id, ...answer },
      subject: id,
      failure: [`Failed to ${verdict}`, 'Error deciding'],
      onDone: setResult,
    });
    return true;
  }

  const take = (offer: WordOffer) =>
    enqueue({
      operation: 'addWords',
      input: {
        type: offer.list === 'allowed' ? 'allowed' : 'custom',
        words: [offer.word],
        severity: offer.severity,
      },
      subject: id,
      failure: ['Failed to add the word', 'Error adding the word'],
      onDone({ undo_id }) {
        announce(`“${offer.word}” is ${offer.list} from now on`, undo_id);
        setResult((last) => ({ ...last, offers: last?.offers?.filter((other) => other !== offer) }));
      },
    });

  return { decide, take, result, isBusy: Boolean(waitingFor(id) ?? (entry && deciding(entry))) };
}
