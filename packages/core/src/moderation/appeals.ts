import type { Context } from '../context';
import type { FollowUps } from '../enforcement/follow-ups';
import { requireViolation } from '../enforcement/read';
import { requireOthersCase } from '../rights/members';
import type { Visibility } from '../rights/visibility';
import { type Actor, Refusal } from '../shared';
import { storable } from '../support/validate';
import { announceViolation, lockViolation, showAnswer } from './decision';

/** A pardon grants an appeal. */
export function createAppeals(context: Context, visibility: Visibility, followUps: FollowUps) {
  const { sql, now } = context;
  return {
    /**
     * Marks the violation for moderators, unless it is appealed or pardoned already. Only its own member can. They
     * may ask again, to see how it stands.
     */
    async appeal(guildId: string, id: string, userId: string) {
      const before = await requireViolation(sql, guildId, id);
      if (before.user_id !== userId) throw new Refusal('invalid', 'Only the member concerned can appeal.');
      const known = await sql.begin(async (tx) => {
        const { shown } = await lockViolation(tx, guildId, before);
        if (shown.appealed_at || shown.pardoned_at) return shown;
        await tx`update violations set appealed_at = ${now()} where id = ${id}`;
        return undefined;
      });
      const entry = known ?? (await announceViolation(context, guildId, id, { isNewAppeal: true }));
      // When Discord cannot say, they are promised no direct message.
      const member = await context.discord.fetchMember(guildId, userId).catch(() => undefined);
      return { entry, repeated: known !== undefined, isInServer: member !== undefined };
    },

    async declineAppeal(guildId: string, id: string, actor: Actor) {
      const before = await requireViolation(sql, guildId, id);
      requireOthersCase(actor, before.user_id);
      const runner = await sql.begin(async (tx) => {
        const { shown } = await lockViolation(tx, guildId, before);
        if (!shown.appealed_at) throw new Refusal('conflict', 'That violation has not been appealed.');
        if (shown.pardoned_at)
          throw new Refusal('conflict', `${shown.pardoned_by} has already granted this appeal.`);
        if (shown.declined_at)
          throw new Refusal('conflict', `${shown.declined_by} has already declined this appeal.`);
        await tx`
          update violations set declined_at = ${now()}, declined_by_id = ${actor.id}, declined_by = ${storable(actor.name)}
          where id = ${id}`;
        return followUps.plan(tx, id, ['answer']);
      });
      await announceViolation(context, guildId, id);
      const told = showAnswer(await followUps.take(guildId, id, runner, actor.name));
      const entry = await visibility.entryFor(guildId, actor, await requireViolation(sql, guildId, id));
      return { entry, told };
    },
  };
}

export type Appeals = ReturnType<typeof createAppeals>;
