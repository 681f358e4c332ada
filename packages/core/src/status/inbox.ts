import type { Context } from '../context';
import { formatCount, LIMITS, Refusal, truncate } from '../shared';
import { isOutage } from '../storage/outage';
import { describeError } from '../support/logger';
import { storable } from '../support/validate';

const ERRORS_A_MINUTE = 60;

export interface Feedback {
  guildId: string | null;
  user: { id: string; name: string };
  subject?: string;
  body: string;
}

/** What reaches the operator: feedback, and faults. */
export function createInbox({ sql, logger, now }: Context) {
  const knownGuild = (guildId?: string | null) => sql`(select id from guilds where id = ${guildId ?? null})`;
  let budget = { minute: 0, left: 0 };

  return {
    async saveFeedback({ guildId, user, subject = '', body }: Feedback): Promise<void> {
      if (!body.trim()) throw new Refusal('invalid', 'The feedback is empty.');
      if ([...body].length > LIMITS.feedbackLength) {
        throw new Refusal(
          'too_large',
          `Feedback holds at most ${formatCount(LIMITS.feedbackLength)} characters.`,
        );
      }
      await sql`
        insert into feedback (guild_id, user_id, username, subject, body, created_at)
        values (${knownGuild(guildId)}, ${user.id}, ${storable(user.name)}, ${storable(subject)}, ${storable(body)}, ${now()})`;
    },

    /** Logs an unexpected fault and keeps its message in the error log. Never throws. */
    reportError(source: string, err: unknown, guildId?: string): void {
      logger.error({ err, source, guildId }, 'Unexpected error');
      const minute = Math.floor(+now() / 60_000);
      if (minute !== budget.minute) budget = { minute, left: ERRORS_A_MINUTE };
      if (isOutage(err) || budget.left-- <= 0) return;
      const message = storable(truncate(describeError(err).message, 500));
      sql`
        insert into error_logs (guild_id, source, message, created_at)
        values (${knownGuild(guildId)}, ${source}, ${message}, ${now()})`.catch((cause) =>
        logger.debug({ err: cause }, 'The error log did not take that'),
      );
    },
  };
}
