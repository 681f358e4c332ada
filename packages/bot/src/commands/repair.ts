import { counted, formatShare, type Impact, repairedEntries } from '@bleep/core';
import { card } from '../interactions/replies';
import type { Call, Reply } from '../interactions/types';
import { wordList } from '../support/format';
import { describeChanges } from './settings';
import { withUndo } from './undo';

export function describeHarm(harm: Impact): string[] {
  const left = formatShare(harm.repair?.ordinary_share ?? 0);
  return [
    `⚠️ **This server's own lists block ${formatShare(harm.ordinary_share)} of ordinary messages.**`,
    `Without these they would block ${left}: ${wordList(repairedEntries(harm), 600)}\n`,
  ];
}

/** Adds a button that removes the entries that `describeHarm` names. */
export function withRepair(call: Call, reply: Reply, harm: Impact): Reply {
  const { repair } = harm;
  if (!repair) return reply;
  return call.confirmations.offer(call, reply, {
    label: `Repair: remove ${counted(repairedEntries(harm).length, 'entry', 'entries')}`,
    style: 'Primary',
    decline: 'Keep them',
    async accept(click) {
      const { changes, historyId } = await click.core.config.repair(
        click.guild.id,
        repair.remove,
        click.actor,
      );
      return withUndo(click, card('List repaired', describeChanges(changes), { color: 'good' }), historyId);
    },
  });
}
