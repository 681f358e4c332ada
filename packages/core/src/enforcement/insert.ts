// The transaction that stores violations with their strikes and their steps.
import type { Context, Queryable } from '../context';
import { isMilder, type Punishment, stepsInForce } from '../shared';
import { withoutErased } from './erasures';
import { settleGuesses } from './guesses';
import { type HeldAgainst, readHolds, withHold } from './holds';
import { planPunishments } from './plan';
import { readStored } from './read';
import { actionTaken, newStep } from './step';
import { memberOf, type NewViolation, type StoredViolation } from './violation';

/** What the database held about a violation's member and event, before its batch. */
interface Earlier {
  strikes: number;
  /** The row of the same event. */
  existing: { id: string; attempt: string | null } | null;
}

type Counted = NewViolation & { strike_count: number; punishments: Punishment[] };

/** Locks the members, in key order, and only then reads: another process may be counting the same one. */
async function lockAndRead(tx: Queryable, violations: NewViolation[]): Promise<Earlier[]> {
  const rows = violations.map(({ guild_id, user_id, key, created_at, strikes_since }, position) => ({
    position,
    guild_id,
    user_id,
    key,
    at: created_at,
    since: strikes_since,
  }));
  const given = tx`json_to_recordset(${JSON.stringify(rows)}::text::json)
    given (position int, guild_id text, user_id text, key text, at timestamptz, since timestamptz)`;
  await tx`
    with given as (select * from ${given}),
      known as (insert into guilds (id) select distinct guild_id from given order by 1 on conflict do nothing)
    insert into members (guild_id, user_id, last_violation_at)
    select guild_id, user_id, max(at) from given group by 1, 2 order by 1, 2
    on conflict (guild_id, user_id) do update
    set last_violation_at = greatest(members.last_violation_at, excluded.last_violation_at)`;
  return tx<Earlier[]>`
    select
      (select coalesce(sum(count), 0)::int from strikes
        where guild_id = given.guild_id and user_id = given.user_id and created_at >= since) as strikes,
      (select json_build_object('id', id::text, 'attempt', attempt)
        from violations where guild_id = given.guild_id and key = given.key) as existing
    from ${given} order by position`;
}

/** Counts each new violation's strikes as if those before it in the batch were already stored. */
function count(violations: NewViolation[], earlier: Earlier[], heldAgainst: HeldAgainst): Counted[] {
  const events = new Set<string>();
  const fresh = violations.flatMap((violation, index) => {
    const event = `${violation.guild_id}/${violation.key}`;
    const before = earlier[index];
    if (!before || before.existing || events.has(event)) return [];
    events.add(event);
    return [{ violation, storedStrikes: before.strikes }];
  });
  const backlog = fresh
    .map(({ violation }) => violation)
    .filter((one) => one.is_backlog && one.strikes_added);
  const lastOfBacklog = new Map(backlog.map((one) => [memberOf(one), one]));
  const byMember = new Map<string, Counted[]>();

  return fresh.map(({ violation, storedStrikes }) => {
    const { strikes_added, strikes_since, is_backlog } = violation;
    const member = memberOf(violation);
    const own = byMember.get(member) ?? [];
    const batchStrikes = own.reduce(
      (sum, one) => sum + (one.created_at >= strikes_since ? one.strikes_added : 0),
      0,
    );
    const strike_count = strikes_added && storedStrikes + batchStrikes + strikes_added;
    const isPunished = !is_backlog || lastOfBacklog.get(member) === violation;
    const held = () => [...heldAgainst(violation), ...own.flatMap(({ punishments }) => punishments)];
    const earned = isPunished ? planPunishments(violation.escalation, strike_count, held()) : [];
    const counted = { ...violation, strike_count, punishments: is_backlog ? gravest(earned) : earned };
    own.push(counted);
    byMember.set(member, own);
    return counted;
  });
}

const gravest = (all: Punishment[]) =>
  all.filter((one) => !all.some((other) => isMilder(one, other))).slice(0, 1);

function toRow({ punishments, escalation: _, ...violation }: Counted) {
  const at = new Date(violation.created_at);
  const steps = [
    ...violation.steps,
    ...punishments.map(({ action, minutes }) => newStep(action, violation.runner, at, { minutes })),
  ];
  return { ...violation, action: actionTaken(steps), steps: steps.map(withHold) };
}

async function insert(tx: Queryable, counted: Counted[]): Promise<string[]> {
  if (!counted.length) return [];
  const columns = tx`guild_id, key, attempt, user_id, username, user_avatar, channel_id, channel_name, words,
    severity, context, exact, detection_ms, strike_count, strikes_added, is_backlog, action, created_at, spellings,
    confidence, certain_at, strikes_withheld, review_until, confirmed_at, confirmed_by_id, confirmed_by, lists`;
  const stepColumns = tx`kind, state, reason, data, runner, due_at, deadline, holds_until`;
  const created = await tx<{ id: string }[]>`
    with given as (
      select fields.*, whole->'steps' as planned, whole->'thread' as thread
      from json_array_elements(${JSON.stringify(counted.map(toRow))}::text::json) whole,
        json_populate_record(null::violations, whole) fields
    ), created as (
      insert into violations (${columns}) select ${columns} from given
      on conflict (guild_id, key) do nothing
      returning id, attempt, guild_id, user_id, created_at, strikes_added
    ), struck as (
      insert into strikes (violation_id, guild_id, user_id, created_at, count)
      select id, guild_id, user_id, created_at, strikes_added from created where strikes_added > 0
    ), planned as (
      insert into steps (violation_id, ${stepColumns})
      select created.id, ${stepColumns}
      from created join given using (attempt), json_populate_recordset(null::steps, planned)
    ), threads as (
      insert into log_threads
      select guild_id, channel_id, thread->>'parent_id', (thread->>'type')::int from given
      where thread is not null order by 1, 2 on conflict do nothing
    )
    select id from created`;
  return created.map(({ id }) => id);
}

/** Safe to repeat. The replay of an event that is stored gets no row, and neither does what was erased. */
export async function insertViolations(
  context: Context,
  tx: Queryable,
  all: NewViolation[],
): Promise<(StoredViolation | undefined)[]> {
  const kept = await withoutErased(context, tx, all);
  if (!kept.length) return all.map(() => undefined);
  const earlier = await lockAndRead(tx, kept);
  const violations = await settleGuesses(tx, kept, context.now());
  const punishable = violations.filter((one) => one.strikes_added && stepsInForce(one.escalation).length);
  const created = await insert(tx, count(violations, earlier, await readHolds(tx, punishable)));
  const retried = earlier.flatMap(({ existing }, index) =>
    existing && existing.attempt === violations[index]?.attempt ? [existing.id] : [],
  );
  const stored = new Map((await readStored(tx, [...created, ...retried])).map((one) => [one.attempt, one]));
  return all.map(({ attempt }) => stored.get(attempt));
}
