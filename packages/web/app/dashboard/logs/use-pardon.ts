import { describeLifting, summarise } from '@bleep/core/shared';
import { toast } from '../../components/ui/toast';
import { useOperation } from '../data/use-operation';

/** Pardons, then says what that really undid. */
export function usePardon() {
  const { run, busy } = useOperation('pardon', ['Failed to pardon', 'Error pardoning']);
  const pardon = (id: string, allow?: string[], onDone?: () => void) =>
    run({ id, allow }, ({ entry, repeated, allowed, lifted }) => {
      const effects = [
        !repeated &&
          entry.strikes_added > 0 &&
          (entry.strikes_added > 1
            ? `Its ${entry.strikes_added} strikes are removed.`
            : 'The strike is removed.'),
        ...describeLifting(entry, lifted),
        allowed.length > 0 && `Now allowed: ${summarise(allowed)}.`,
      ];
      toast[lifted?.outcome === 'failed' ? 'warning' : 'success'](`Pardoned ${entry.username}`, {
        description: effects.filter(Boolean).join(' '),
      });
      onDone?.();
    });
  return { pardon, busy };
}
