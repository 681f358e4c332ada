import { markErasure } from '../backup/automatic/pending-erasure';
import type { Context } from '../context';
import { noteErasure } from '../enforcement/erasures';
import { isRefusal, RETENTION } from '../shared';
import { HOUR, type Job, MINUTE } from './job';

/** Asked last thing, because the bot may have been invited back while no bot process was there to see it. */
async function presence({ discord }: Context, guildId: string): Promise<'present' | 'absent' | 'unknown'> {
  try {
    await discord.fetchLayout(guildId);
    return 'present';
  } catch (error) {
    return isRefusal(error) && error.code === 'not_found' ? 'absent' : 'unknown';
  }
}

async function erase(context: Context, guildId: string, removedBy: Date): Promise<void> {
  const { sql, bus, logger } = context;
  const erased = await sql.begin(async (tx) => {
    const { count } = await tx`delete from guilds where id = ${guildId} and removed_at <= ${removedBy}`;
    if (!count) return false;
    // The export made at removal stays until it expires; the rest went with the guild's row.
    await tx`delete from config_backups where guild_id = ${guildId} and reason <> 'removal'`;
    await markErasure(tx);
    await noteErasure(context, tx, guildId);
    return true;
  });
  if (!erased) return;
  logger.info({ guildId }, 'Deleted the data of a server that removed the bot');
  // Otherwise a process that still has its rules cached would apply them after a new invite.
  await bus.publish({ type: 'config_changed', guildId });
}

/** Deletes the data of guilds that removed the bot. Only a removal that Discord reported starts that clock. */
export const guildRemoval: Job = {
  name: 'guild-removal',
  everyMs: 15 * MINUTE,
  async run(context) {
    const { sql, now } = context;
    const removedBy = new Date(+now() - RETENTION.removalGraceHours * HOUR);
    const due = await sql<{ id: string; removed_at: Date }[]>`
      select id, removed_at from guilds where removed_at <= ${removedBy} order by removed_at`;
    for (const { id, removed_at } of due) {
      if (!(await context.mayContinue())) return;
      const bot = await presence(context, id);
      const lastChance = +now() - +removed_at >= (RETENTION.removalHours - 1) * HOUR;
      if (bot === 'present') await sql`update guilds set removed_at = null where id = ${id}`;
      else if (bot === 'absent' || lastChance) await erase(context, id, removedBy);
    }
  },
};
