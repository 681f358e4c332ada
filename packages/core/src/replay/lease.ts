// One replay at a time in a server, whichever process runs it. Its row also carries its progress and a cancellation.
import { randomUUID } from 'node:crypto';
import { addSeconds } from 'date-fns';
import { ensureGuild } from '../config/store';
import type { Context } from '../context';
import { Refusal } from '../shared';

const RENEW_MS = 400;
const LIFE_SECONDS = 15;

export function createReplayLease({ sql, now, logger }: Context) {
  const expiry = () => addSeconds(now(), LIFE_SECONDS);

  return {
    /** Gives the way to release it. `onCancel` is also called if it has been lost. */
    async take(guildId: string, messagesRead: () => number, onCancel: () => void) {
      const run = randomUUID();
      await ensureGuild(sql, guildId);
      const taken = await sql`
        insert into replays (guild_id, run, expires_at) values (${guildId}, ${run}, ${expiry()})
        on conflict (guild_id) do update
        set run = excluded.run, expires_at = excluded.expires_at, messages = 0, is_cancelled = false
        where replays.expires_at <= ${now()}`;
      if (!taken.count)
        throw new Refusal(
          'conflict',
          "Rules are being tried on this server's chat already. Try again in a minute.",
        );

      async function renew() {
        const renewed = await sql`
          update replays set messages = ${messagesRead()}, expires_at = ${expiry()}
          where guild_id = ${guildId} and run = ${run} and not is_cancelled`;
        if (!renewed.count) onCancel();
      }
      const leaveToExpire = (err: unknown) => logger.debug({ err }, 'A replay could not write its row');
      const timer = setInterval(() => renew().catch(leaveToExpire), RENEW_MS);
      return async function release(): Promise<void> {
        clearInterval(timer);
        await sql`delete from replays where guild_id = ${guildId} and run = ${run}`.catch(leaveToExpire);
      };
    },

    /** How many messages the running replay has read. Undefined when there is none. */
    async progress(guildId: string): Promise<number | undefined> {
      const [row] = await sql<{ messages: number }[]>`
        select messages from replays where guild_id = ${guildId} and expires_at > ${now()}`;
      return row?.messages;
    },

    /** Tells whether one was running. */
    async cancel(guildId: string): Promise<boolean> {
      const cancelled = await sql`
        update replays set is_cancelled = true where guild_id = ${guildId} and expires_at > ${now()}`;
      return cancelled.count > 0;
    },
  };
}
