import { addSeconds } from 'date-fns';
import type { Context, Queryable } from '../context';
import { type ActionTaken, BURST_SECONDS, LIFTS, type StepKind, type Violation } from '../shared';
import type { Shards } from '../status/shard-lease';
import type { BatchWriters } from '../storage/batch-writers';
import { readStored } from './read';
import { newStep, type Step } from './step';
import type { StoredViolation } from './violation';

/** A step that has ended or was deferred, and what it adds to its violation. */
export interface StepUpdate extends Pick<Step, 'kind' | 'state' | 'reason' | 'due_at' | 'runner'> {
  timeout_until?: Date;
  log_message?: Violation['log_message'];
}

interface Saving {
  id: string;
  updates: StepUpdate[];
  action?: ActionTaken;
  /** The answer is the violation as it then stands. */
  reads: boolean;
}

const open = (sql: Queryable) => sql`steps.state in ('planned', 'claimed')`;

/** The rows of `steps`. */
export function createStepStore({ sql, now }: Context, writers: BatchWriters) {
  /** For those that landed although a pardon came while they were on their way. */
  async function planLifts(tx: Queryable, landed: { violation_id: string; kind: StepKind }[]) {
    const lifts = Object.entries(LIFTS).flatMap(([action, lift]) =>
      landed
        .filter(({ kind }) => kind === action)
        .map(({ violation_id }) => ({ ...newStep(lift, null, now()), violation_id, due_at: now() })),
    );
    if (!lifts.length) return;
    await tx`
      insert into steps select * from json_populate_recordset(null::steps, ${JSON.stringify(lifts)}::text::json)
      on conflict do nothing`;
  }

  /** Safe to repeat: only an open step changes, and its violation only with it. */
  async function update(tx: Queryable, savings: Saving[]): Promise<void> {
    const ids = savings.map(({ id }) => id);
    const updates = savings.flatMap(({ id, updates, action }) =>
      updates.map((one) => ({ ...one, violation_id: id, action })),
    );
    if (!updates.length) return;
    const rows = JSON.stringify(updates.map((update, position) => ({ ...update, position })));
    const latest = (column: string) =>
      sql`(array_agg(${sql(column)} order by position desc) filter (where ${sql(column)} is not null))[1]`;
    // The violations first, as in a pardon, so that the two cannot deadlock.
    await tx`select from violations where id = any(${ids}::bigint[]) order by id for update`;
    const landed = await tx<{ violation_id: string; kind: StepKind }[]>`
        with saved as (
          update steps set state = given.state, reason = given.reason, due_at = given.due_at,
            runner = case when given.state = 'planned' then steps.runner end,
            holds_until = case when holds_until is not null and given.state <> 'failed'
              then ${addSeconds(now(), BURST_SECONDS)}::timestamptz end
          from json_to_recordset(${rows}::text::json) given (
            position int, violation_id bigint, kind text, state text, reason jsonb, due_at timestamptz, runner text,
            action text, timeout_until timestamptz, log_message jsonb)
          where (steps.violation_id, steps.kind, steps.runner) = (given.violation_id, given.kind, given.runner)
            and steps.violation_id = any(${ids}::bigint[]) and ${open(tx)}
          returning given.*, steps.cancel_reason
        ), changes as (
          select violation_id, ${latest('action')} as action, ${latest('timeout_until')} as timeout_until,
            ${latest('log_message')} as log_message
          from saved group by 1
        ), changed as (
          update violations set action = coalesce(changes.action, violations.action),
            timeout_until = coalesce(changes.timeout_until, violations.timeout_until),
            log_message = coalesce(changes.log_message, violations.log_message)
          from changes where id = violation_id and id = any(${ids}::bigint[])
            and (changes.action <> violations.action or num_nonnulls(changes.timeout_until, changes.log_message) > 0)
        )
        select violation_id, kind from saved where state = 'done' and cancel_reason is not null`;
    await planLifts(tx, landed);
  }

  async function saveAll(savings: Saving[]): Promise<(StoredViolation | undefined)[]> {
    await sql.begin((tx) => update(tx, savings));
    const wanted = savings.flatMap(({ id, reads }) => (reads ? [id] : []));
    const stored = new Map((wanted.length ? await readStored(sql, wanted) : []).map((one) => [one.id, one]));
    return savings.map(({ id }) => stored.get(id));
  }

  const isDue = () => sql`${open(sql)} and coalesce(due_at <= ${now()}, true)`;

  return {
    /** It waits for as long as the database is away. */
    save: writers.create(saveAll).write,

    /** False when it must not be sent: it is pardoned, erased, or another runner's. */
    async claim(violationId: string, { kind, runner = null }: Step, at: Date): Promise<boolean> {
      const { count } = await sql`
        update steps set state = 'claimed', claimed_at = ${at}
        where violation_id = ${violationId} and kind = ${kind} and runner = ${runner} and ${open(sql)}
          and cancel_reason is null`;
      return count > 0;
    },

    /** The violations of these shards' guilds that have a step which is due. */
    findDue: ({ ids, total }: Shards) => sql<Pick<StoredViolation, 'id' | 'guild_id' | 'attempt'>[]>`
      select id, guild_id, attempt from violations
      where id = any(array(select violation_id from steps where ${isDue()}))
        and (guild_id::bigint >> 22) % ${total}::int = any(${ids}::int[])`,

    /** Gives their due steps to `runner`, after which their old runner can store nothing. */
    adopt: (ids: string[], runner: string): Promise<StoredViolation[]> =>
      sql.begin(async (tx) => {
        await tx`select from violations where id = any(${ids}::bigint[]) order by id for update`;
        await tx`update steps set runner = ${runner} where violation_id = any(${ids}::bigint[]) and ${isDue()}`;
        return readStored(tx, ids);
      }),

    /** A violation that a summary counted has got a message of its own. */
    async saveLogMessage(id: string, message: Violation['log_message']): Promise<void> {
      await sql.begin(async (tx) => {
        await tx`update violations set log_message = ${JSON.stringify(message)}::text::jsonb where id = ${id}`;
        await tx`update steps set reason = null where violation_id = ${id} and kind = 'log'`;
      });
    },
  };
}

export type StepStore = ReturnType<typeof createStepStore>;
