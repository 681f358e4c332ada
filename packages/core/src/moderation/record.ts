import { randomUUID } from 'node:crypto';
import { addSeconds } from 'date-fns';
import { ensureGuild } from '../config/store';
import type { Context } from '../context';
import type { Finding } from '../rules/inspect';
import { BURST_SECONDS, type LogEntry, type Settings, type Step } from '../shared';
import { storable } from '../validate';
import { type EntryRow, entryColumns, toEntry } from './entries';
import { escalate, gravestAction, type Plan, strikeWindowStart } from './escalation';
import type { WriteQueue } from './write-queue';

/** How long a punishment that was decided but not confirmed keeps a second one off. It outlasts a crash. */
const CLAIM_SECONDS = 60;

export interface Violation extends Finding {
  guildId: string;
  /** The message id, or another name that a replay of the same event would get. Never made from its text. */
  key: string;
  user: { id: string; name: string; avatar: string | null };
  channel: { id: string; name: string } | null;
  /** False for a webhook or an app: it is logged, but has no member to strike. */
  strike: boolean;
  /** When it was posted or edited, by Discord's clock. */
  postedAt: Date;
}

export interface Case {
  id: string;
  guildId: string;
  userId: string;
  /** This one included; 0 when none was counted. */
  strikes: number;
  plan: Plan;
}

interface Holds {
  timeout_hold: Date | null;
  kick_hold: Date | null;
}

type CaseRow = Pick<Case, 'id' | 'strikes' | 'plan'>;

export function createRecorder({ sql, bus, now }: Context, queue: WriteQueue) {
  function write(violation: Violation, settings: Settings, attempt: string, at: Date) {
    const { guildId, key, user, channel } = violation;
    return sql.begin(async (tx): Promise<CaseRow | undefined> => {
      await ensureGuild(tx, guildId);
      const [holds] = await tx<Holds[]>`
        insert into members (guild_id, user_id, last_violation_at) values (${guildId}, ${user.id}, ${at})
        on conflict (guild_id, user_id) do update set last_violation_at = greatest(members.last_violation_at, ${at})
        returning timeout_hold, kick_hold`;
      const [earlier] = await tx<{ strikes: number }[]>`
        select count(*)::int as strikes from strikes
        where guild_id = ${guildId} and user_id = ${user.id} and created_at >= ${strikeWindowStart(settings, at)}`;

      const strikes = violation.strike && !settings.log_only ? (earlier?.strikes ?? 0) + 1 : 0;
      const isHeld = (hold?: Date | null) => !!hold && violation.postedAt < hold;
      const plan = escalate(settings, strikes, {
        timeout: isHeld(holds?.timeout_hold),
        kick: isHeld(holds?.kick_hold),
      });
      const claim = addSeconds(now(), CLAIM_SECONDS);
      const [created] = await tx<{ id: string }[]>`
        with created as (
          insert into violations (guild_id, key, attempt, user_id, username, user_avatar, channel_id, channel_name,
            words, severity, context, exact, detection_ms, strike_count, plan, action, created_at)
          values (${guildId}, ${key}, ${attempt}, ${user.id}, ${storable(user.name) || 'Unknown User'}, ${user.avatar},
            ${channel?.id ?? null}, ${storable(channel?.name ?? '') || 'Unknown Channel'}, ${violation.words}::text[],
            ${violation.severity}, ${violation.context}, ${violation.exact}, ${violation.detectionMs}, ${strikes},
            ${JSON.stringify(plan)}::text::jsonb, ${settings.log_only ? 'log_only' : 'pending'}, ${at})
          on conflict (guild_id, key) do nothing returning id, guild_id, user_id, created_at, strike_count
        ), struck as (
          insert into strikes select id, guild_id, user_id, created_at from created where strike_count > 0
        ), claimed as (
          update members set
            timeout_hold = coalesce(${plan.timeoutMinutes ? claim : null}, timeout_hold),
            kick_hold = coalesce(${plan.kick ? claim : null}, kick_hold)
          where (guild_id, user_id) in (select guild_id, user_id from created)
        )
        select id from created`;
      if (created) return { id: created.id, strikes, plan };

      const [ours] = await tx<CaseRow[]>`
        select id, strike_count as strikes, plan from violations
        where guild_id = ${guildId} and key = ${key} and attempt = ${attempt}`;
      return ours;
    });
  }

  return {
    /**
     * Counts the strike and decides what it earns. Undefined for a violation that is already recorded.
     * While the database is away it waits, so start the deletion first.
     */
    async record(violation: Violation, settings: Settings): Promise<Case | undefined> {
      const [attempt, at] = [randomUUID(), now()];
      const { guildId, user } = violation;
      const row = await queue.run(`${guildId}/${user.id}`, () => write(violation, settings, attempt, at));
      return row && { ...row, guildId, userId: user.id };
    },

    /** Records what really happened, and announces the entry. Undefined if it was erased meanwhile. */
    async complete(
      opened: Case,
      steps: Step[],
      timeoutUntil: Date | null = null,
    ): Promise<LogEntry | undefined> {
      const { id, guildId, userId, plan } = opened;
      // A punishment that failed is released, so that the next violation tries again.
      const hold = (action: Step['action']) =>
        steps.some((step) => step.action === action && step.outcome !== 'failed')
          ? addSeconds(now(), BURST_SECONDS)
          : null;
      const [timeoutHold, kickHold] = [hold('timeout'), hold('kick')];
      const save = async () => {
        if (plan.timeoutMinutes || plan.kick) {
          await sql`
            update members set
              timeout_hold = case when ${!!plan.timeoutMinutes} and timeout_hold is not null then ${timeoutHold} else timeout_hold end,
              kick_hold = case when ${plan.kick} and kick_hold is not null then ${kickHold} else kick_hold end
            where guild_id = ${guildId} and user_id = ${userId}`;
        }
        return sql<EntryRow[]>`
          update violations set steps = ${JSON.stringify(steps)}::text::jsonb, timeout_until = ${timeoutUntil},
            action = case when action = 'log_only' then action else ${gravestAction(steps)} end
          where id = ${id} returning ${entryColumns(sql)}`;
      };
      const [row] = await queue.run(`${guildId}/${userId}`, save, { followUp: true });
      if (!row) return undefined;
      const entry = toEntry(row);
      await bus.publish({ type: 'violation_logged', guildId, entry });
      return entry;
    },

    /** Records the log-channel step: where the entries were posted, or why they were not. */
    async noteLogged(
      guildId: string,
      ids: string[],
      step: Step,
      message: LogEntry['log_message'],
    ): Promise<void> {
      const save = () => sql<EntryRow[]>`
        update violations set steps = steps || ${JSON.stringify([step])}::text::jsonb,
          log_message = ${message && JSON.stringify(message)}::text::jsonb
        where guild_id = ${guildId} and id = any(${ids}::bigint[]) and not steps @> '[{"action":"log"}]'
        returning ${entryColumns(sql)}`;
      const rows = await queue.run(guildId, save, { followUp: true });
      if (step.outcome !== 'failed') return;
      for (const row of rows) await bus.publish({ type: 'violation_updated', guildId, entry: toEntry(row) });
    },
  };
}
