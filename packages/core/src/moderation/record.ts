import { randomUUID } from 'node:crypto';
import { addSeconds } from 'date-fns';
import type { Context } from '../context';
import {
  BURST_SECONDS,
  DEFAULT_RESPONSE,
  type LogEntry,
  type PunishmentName,
  type Settings,
  type Step,
  sameValue,
} from '../shared';
import type { Case, Violation } from './case';
import { type EntryRow, entryColumns, toEntry } from './entries';
import { gravestAction } from './escalation';
import { liftPunishment } from './lift';
import { openCases, type Report } from './open-cases';
import type { WriteQueue } from './write-queue';

interface Outcome extends Case {
  /** All so far. */
  steps: Step[];
  timeoutUntil: Date | null;
  isFinal: boolean;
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
  async function settleHolds({ id, guildId, userId, plan, steps }: Outcome) {
    for (const { action, minutes } of plan) {
      const step = steps.find((one) => one.action === action);
      if (!step) continue;
      const until = addSeconds(now(), BURST_SECONDS);
      const hold = step.outcome === 'failed' ? {} : { [action]: { action, minutes, until } };
      await sql`
        update members set holds = holds - ${action}::text || ${JSON.stringify(hold)}::text::jsonb
        where guild_id = ${guildId} and user_id = ${userId} and holds->${action}::text->>'case' = ${id}`;
    }
  }

  async function saveOutcomes(outcomes: Outcome[]) {
    const latest = new Map<string, Outcome>();
    for (const outcome of outcomes) if (!latest.get(outcome.id)?.isFinal) latest.set(outcome.id, outcome);
    for (const outcome of latest.values()) await settleHolds(outcome);
    const given = [...latest].map(([id, { work, steps, timeoutUntil, isFinal }]) => [
      id,
      { runner: work.runner, steps, timeoutUntil, action: isFinal ? gravestAction(steps) : undefined },
    ]);
    const mine = sql`(given->id::text)`;
    const rows = await sql<EntryRow[]>`
      update violations set steps = ${mine}->'steps', timeout_until = (${mine}->>'timeoutUntil')::timestamptz,
        action = case when action = 'pending' then coalesce(${mine}->>'action', action) else action end,
        work = case when not ${mine} ? 'action' then work
          when work->'reports' ? 'log' then work || '{"isSettled":true}' end
      from (select ${JSON.stringify(Object.fromEntries(given))}::text::jsonb as given offset 0) once
      where id = any(${[...latest.keys()]}::bigint[]) and work->'runner' = ${mine}->'runner'
        and jsonb_array_length(steps) <= jsonb_array_length(${mine}->'steps')
      returning ${entryColumns(sql)}`;
    return outcomes.map(({ id }) => rows.find((row) => row.id === id));
  }

  const saveNote = ({ guildId, ids, step, message }: LogNote) => sql<EntryRow[]>`
    update violations set work = null, log_message = ${message && JSON.stringify(message)}::text::jsonb,
      steps = jsonb_path_query_array(steps, '$[*] ? (@.action != "log")') || ${JSON.stringify([step])}::text::jsonb
    where guild_id = ${guildId} and id = any(${ids}::bigint[])
    returning ${entryColumns(sql)}`;

  async function openGroups(groups: Report[][]) {
    const cases = await openCases(context, groups.flat());
    return groups.map((group) => cases.splice(0, group.length));
  }

  const open = queue.writer(openGroups);
  const save = queue.writer(saveOutcomes, { followUp: true });
  const note = queue.writer((notes: LogNote[]) => Promise.all(notes.map(saveNote)), { followUp: true });

  async function recordAll(violations: Violation[], settings: Settings): Promise<(Case | undefined)[]> {
    const reports = violations.map((violation) => {
      return { ...violation, key: keyOf(violation, settings), settings, attempt: randomUUID(), at: now() };
    });
    return (await open(reports)) ?? [];
  }

  return {
    /** As `record`, in one transaction. A member's backlog, given whole, earns one punishment. */
    recordAll,

    /**
     * Stores the violation, its strikes and its plan. Undefined for one that is already recorded. It waits for as
     * long as the database is away.
     */
    record: async (violation: Violation, settings: Settings) => (await recordAll([violation], settings))[0],

    /** Call it just before a punishment is sent. False when it must not be: it is pardoned, erased, or another's. */
    async claim({ id, work }: Case, action: PunishmentName, at: Date): Promise<boolean> {
      const { count } = await sql`
        update violations set work = work || jsonb_build_object(
          'claims', coalesce(work->'claims', '{}') || ${JSON.stringify({ [action]: at })}::text::jsonb)
        where id = ${id} and work->>'runner' = ${work.runner} and pardoned_at is null
          and not work ? 'wasPardoned'`;
      return count > 0;
    },

    /** Stores the outcomes so far, so that a runner that takes over does not repeat them. */
    async saveProgress(opened: Case, steps: Step[], timeoutUntil: Date | null): Promise<void> {
      await save({ ...opened, steps, timeoutUntil, isFinal: false });
    },

    /** Stores what really happened, and announces the entry. Undefined if it was erased or taken over meanwhile. */
    async complete(
      opened: Case,
      steps: Step[],
      timeoutUntil: Date | null = null,
    ): Promise<LogEntry | undefined> {
      const row = await save({ ...opened, steps, timeoutUntil, isFinal: true });
      if (!row) return undefined;
      const entry = toEntry(row);
      // The pardon may have come while a punishment was on its way.
      if (entry.pardoned_at) await liftPunishment(context, opened.guildId, entry, timeoutUntil);
      await bus.publish({ type: 'violation_logged', guildId: opened.guildId, entry });
      return entry;
    },

    /** Stores the last step: where the entries were posted in the log channel, or why they were not. */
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
