import { summarise } from '@bleep/core/shared';
import { toast } from '../../components/ui/toast';
import { useOperation } from '../data/use-operation';

/** Pardons, then says what that really undid. */
export function usePardon() {
  const { run, busy } = useOperation('pardon', ['Failed to pardon', 'Error pardoning']);
  const pardon = (id: string, allow?: string[], onDone?: () => void) =>
    run({ id, allow }, ({ entry, repeated, allowed, lifted }) => {
      const effects = [
        !repeated && entry.strike_count > 0 && 'The strike is removed.',
        lifted?.outcome === 'done' && 'The timeout is lifted.',
        lifted?.outcome === 'failed' &&
          `The timeout could not be lifted. ${lifted.reason ?? ''} ${lifted.cure ?? ''}`,
        entry.action_taken === 'kick' && 'They were kicked, and need an invite to come back.',
        allowed.length > 0 && `Now allowed: ${summarise(allowed)}.`,
      ];
      toast[lifted?.outcome === 'failed' ? 'warning' : 'success'](`Pardoned ${entry.username}`, {
        description: effects.filter(Boolean).join(' '),
      });
      onDone?.();
    });
  return { pardon, busy };
}
