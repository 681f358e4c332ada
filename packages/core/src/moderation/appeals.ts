import type { Context } from '../context';
import { requireOthersCase } from '../rights/cases';
import type { Visibility } from '../rights/visibility';
import { type Actor, appealOf, type LogEntry, Refusal, type Step } from '../shared';
import { storable } from '../support/validate';
import { announceEntry, lockEntry, requireEntry } from './entries';

/** Tells a member who appealed how their appeal stands now. */
export async function tellMember(
  { sql, discord }: Context,
  guildId: string,
  entry: LogEntry,
): Promise<Step | undefined> {
  const state = appealOf(entry);
  if (!state) return undefined;
  const [guild] = await sql<{ name: string }[]>`select name from guilds where id = ${guildId}`;
  return discord.tellAppellant({ guildName: guild?.name ?? '', entry, state });
}

/** A pardon grants an appeal. */
export function createAppeals(context: Context, visibility: Visibility) {
  const { sql, now } = context;
  return {
    /** Marks the entry for moderators. Only its own member can, and only once. */
    async appeal(guildId: string, id: string, userId: string): Promise<LogEntry> {
      const before = await requireEntry(sql, guildId, id);
      if (before.user_id !== userId) throw new Refusal('invalid', 'Only the member concerned can appeal.');
      await sql.begin(async (tx) => {
        const { pardoned_at, declined_at, appealed_at } = await lockEntry(tx, guildId, before);
        if (pardoned_at) throw new Refusal('conflict', 'A moderator has already pardoned this.');
        if (declined_at) throw new Refusal('conflict', 'A moderator has already declined your appeal.');
        if (appealed_at)
          throw new Refusal('conflict', 'You have already appealed this. The moderators can see it.');
        await tx`update violations set appealed_at = ${now()} where id = ${id}`;
      });
      return announceEntry(context, guildId, id, { isNewAppeal: true });
    },

    async declineAppeal(guildId: string, id: string, actor: Actor) {
      const before = await requireEntry(sql, guildId, id);
      requireOthersCase(actor, before.user_id);
      await sql.begin(async (tx) => {
        const entry = await lockEntry(tx, guildId, before);
        if (!entry.appealed_at) throw new Refusal('conflict', 'That violation has not been appealed.');
        if (entry.pardoned_at)
          throw new Refusal('conflict', `${entry.pardoned_by} has already granted this appeal.`);
        if (entry.declined_at)
          throw new Refusal('conflict', `${entry.declined_by} has already declined this appeal.`);
        await tx`
          update violations set declined_at = ${now()}, declined_by_id = ${actor.id}, declined_by = ${storable(actor.name)}
          where id = ${id}`;
      });
      const entry = await announceEntry(context, guildId, id);
      const told = await tellMember(context, guildId, entry);
      return { entry: await visibility.entryFor(guildId, actor, entry), told };
    },
  };
}
