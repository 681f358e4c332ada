import { card } from '../interactions/replies';
import type { Call, Reply } from '../interactions/types';
import { describeChanges } from './settings';

/** Adds a button that takes a change back. */
export function withUndo(call: Call, reply: Reply, historyId: string | null): Reply {
  if (!historyId) return reply;
  return call.confirmations.offer(call, reply, {
    label: 'Undo',
    decline: 'Keep as it is',
    async accept({ core, guild, actor }) {
      const { changes } = await core.config.undo(guild.id, historyId, actor);
      return card('Undone', describeChanges(changes), { color: 'good' });
    },
  });
}
