import { randomUUID } from 'node:crypto';
import { addSeconds } from 'date-fns';
import type { Context } from '../context';
import {
  BURST_SECONDS,
  DEFAULT_RESPONSE,
  type LogEntry,
  type Settings,
  type Step,
  sameValue,
} from '../shared';
import { type EntryRow, entryColumns, toEntry } from './entries';
import { gravestAction } from './escalation';
import { type Case, openCases, type Report, type Violation } from './open-cases';
import type { WriteQueue } from './write-queue';

interface Outcome extends Case {
  steps: Step[];
  timeoutUntil: Date | null;
}

interface LogNote {
  guildId: string;
  ids: string[];
  step: Step;
  message: LogEntry['log_message'];
}

/**
 * A message counts once, however it is edited. But where severities have their own responses, it counts once for
 * each: a kept "damn" that is edited into a slur must not go free.
 */
const keyOf = ({ key, severity }: Violation, { responses }: Settings) =>
  sameValue(responses[severity], DEFAULT_RESPONSE) ? key : `${key}:${severity}`;

export function createRecorder(context: Context, queue: WriteQueue) {
  const { sql, bus, now } = context;

  /** A punishment that failed is released, so that the next violation tries again. */
  async function settleClaims({ guildId, userId, plan, steps }: Outcome) {
    for (const { action, minutes } of plan) {
      const stands = steps.some((step) => step.action === action && step.outcome !== 'failed');
      const hold = stands ? { [action]: { action, minutes, until: addSeconds(now(), BURST_SECONDS) } } : {};
      await sql`
        update members set holds = holds - ${action}::text || ${JSON.stringify(hold)}::text::jsonb
        where guild_id = ${guildId} and user_id = ${userId}
          and holds @> ${JSON.stringify({ [action]: { minutes } })}::text::jsonb`;
    }
  }

  async function saveOutcomes(outcomes: Outcome[]) {
    for (const outcome of outcomes) await settleClaims(outcome);
    const given = outcomes.map(({ id, steps, timeoutUntil }) => [
      id,
      { steps, timeoutUntil, action: gravestAction(steps) },
    ]);
    const rows = await sql<EntryRow[]>`
      update violations set steps = given->id::text->'steps',
        timeout_until = (given->id::text->>'timeoutUntil')::timestamptz,
        action = case when action = 'log_only' then action else given->id::text->>'action' end
      from (select ${JSON.stringify(Object.fromEntries(given))}::text::jsonb as given offset 0) once
      where id = any(${outcomes.map(({ id }) => id)}::bigint[]) returning ${entryColumns(sql)}`;
    return outcomes.map(({ id }) => rows.find((row) => row.id === id));
  }

  const saveNote = ({ guildId, ids, step, message }: LogNote) => sql<EntryRow[]>`
    update violations set steps = steps || ${JSON.stringify([step])}::text::jsonb,
      log_message = ${message && JSON.stringify(message)}::text::jsonb
    where guild_id = ${guildId} and id = any(${ids}::bigint[]) and not steps @> '[{"action":"log"}]'
    returning ${entryColumns(sql)}`;

  const open = queue.writer((reports: Report[]) => openCases(context, reports));
  const close = queue.writer(saveOutcomes, { followUp: true });
  const note = queue.writer((notes: LogNote[]) => Promise.all(notes.map(saveNote)), { followUp: true });

  return {
    /**
     * Counts the strikes and decides what they earn. Undefined for a violation that is already recorded.
     * While the database is away it waits, so start the deletion first.
     */
    record: (violation: Violation, settings: Settings): Promise<Case | undefined> =>
      open({ ...violation, key: keyOf(violation, settings), settings, attempt: randomUUID(), at: now() }),

    /** Records what really happened, and announces the entry. Undefined if it was erased meanwhile. */
    async complete(
      opened: Case,
      steps: Step[],
      timeoutUntil: Date | null = null,
    ): Promise<LogEntry | undefined> {
      const row = await close({ ...opened, steps, timeoutUntil });
      if (!row) return undefined;
      const entry = toEntry(row);
      await bus.publish({ type: 'violation_logged', guildId: opened.guildId, entry });
      return entry;
    },

    /** Records the log-channel step: where the entries were posted, or why they were not. */
    async noteLogged(
      guildId: string,
      ids: string[],
      step: Step,
      message: LogEntry['log_message'],
    ): Promise<void> {
      const rows = await note({ guildId, ids, step, message });
      if (step.outcome !== 'failed') return;
      for (const row of rows ?? [])
        await bus.publish({ type: 'violation_updated', guildId, entry: toEntry(row) });
    },
  };
}
