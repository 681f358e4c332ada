import { addHours } from 'date-fns';
import type { Context } from '../context';
import { DIRECT_MESSAGES, isPunishment, type Reason, within } from '../shared';
import type { DiscordWaits } from '../status/discord-waits';
import { createQuota } from '../support/quota';
import type { Step } from './step';
import type { ViolationPlace } from './violation';

/** The advisory lock that those who count queue on: "dms" in ASCII. */
const LOCK_KEY = 0x64_6d_73;
const COUNT_WAIT_MS = 1_000;

/** Decides whether a direct message about a violation may be sent. */
export function createDirectMessageLimits({ sql, now }: Context, waits: DiscordWaits) {
  const { member, server, installation } = DIRECT_MESSAGES;
  const memberQuota = createQuota(member.count, member.seconds * 1_000);
  const serverQuota = createQuota(server.count, server.seconds * 1_000);

  /** In the database, which all processes share and a restart does not empty. */
  const countInInstallation = (guildId: string) =>
    sql.begin(async (tx) => {
      await tx`select pg_advisory_xact_lock(${LOCK_KEY}::bigint)`;
      await tx`delete from direct_messages where sent_at <= ${new Date(+now() - installation.seconds * 1_000)}`;
      const { count } = await tx`
        insert into direct_messages select ${guildId}::text, ${now()}::timestamptz from direct_messages
        having count(*) filter (where guild_id = ${guildId}) < ${installation.count}::int - count(*)`;
      return count > 0;
    });

  return {
    /** Counts it, or says why it is not to be sent. */
    async admit({ guild_id, user_id }: ViolationPlace, steps: readonly Step[]): Promise<Reason | undefined> {
      if (waits.current().some(({ cause }) => cause === 'direct_messages'))
        return { code: 'dms_quarantined' };
      const isPunished = steps.some(({ kind, state }) => isPunishment(kind) && state !== 'failed');
      const fitsServer = (isPunished || memberQuota(`${guild_id}/${user_id}`)) && serverQuota(guild_id);
      if (!fitsServer) return { code: 'too_many_dms' };
      // While the database is away no new violation gets this far, so those that cannot be counted are few.
      const counting = countInInstallation(guild_id).catch(() => true);
      return (await within(COUNT_WAIT_MS, counting, true)) ? undefined : { code: 'too_many_dms' };
    },

    /** Nothing tells of its end, so they are tried again after an hour. */
    onQuarantine: () => waits.note({ cause: 'direct_messages', until: addHours(now(), 1).toISOString() }),
  };
}

export type DirectMessageLimits = ReturnType<typeof createDirectMessageLimits>;
