import type { Context } from '../context';
import type { FollowUps } from '../enforcement/follow-ups';
import { type RankCheck, requireOthersCase } from '../rights/members';
import { type Actor, isSnowflake, Refusal } from '../shared';
import { eraseMember } from './erase';
import { readStanding } from './standing';
import { createStrikes } from './strikes';
import { liftTimeout } from './timeouts';

function checked(userId: string): string {
  if (!isSnowflake(userId)) throw new Refusal('invalid', 'A user id is a number of 17 to 20 digits.');
  return userId;
}

/** The id of a member about whom the actor may decide. */
function another(userId: string, actor: Actor): string {
  requireOthersCase(actor, checked(userId));
  return userId;
}

/** What can be asked and done about one member. */
export function createMemberRecords(context: Context, requireHigherRank: RankCheck, followUps: FollowUps) {
  const { sql, bus } = context;
  const { strikes, adjustStrikes, resetStrikes } = createStrikes(context, requireHigherRank);

  return {
    strikes,
    standing: async (guildId: string, userId: string) => readStanding(context, guildId, checked(userId)),
    adjustStrikes: async (guildId: string, userId: string, by: number, actor: Actor) =>
      adjustStrikes(guildId, another(userId, actor), by, actor),
    resetStrikes: async (guildId: string, userId: string, actor: Actor) =>
      resetStrikes(guildId, another(userId, actor), actor),
    liftTimeout: async (guildId: string, userId: string, actor: Actor) =>
      liftTimeout(context, followUps, guildId, another(userId, actor), actor),

    /** Returns how many log entries went. */
    async eraseMember(guildId: string, userId: string, actor: Actor): Promise<number> {
      another(userId, actor);
      const erased = await sql.begin((tx) => eraseMember(context, tx, guildId, userId));
      await bus.publish({ type: 'guild_changed', guildId });
      return erased;
    },
  };
}
