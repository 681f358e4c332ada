// How a moderator's confirmation enters the lifecycle. Its steps have no runner, so the guild's bot adopts them.
import { randomUUID } from 'node:crypto';
import type { Severity } from '@profanity/filter-engine';
import type { Context, Queryable } from '../context';
import { strikeWindowStart } from '../moderation/strike-window';
import { type Actor, escalationFor, type Punishment, Refusal, type Settings } from '../shared';
import { storable } from '../support/validate';
import { readHolds, withHold } from './holds';
import { insertViolations } from './insert';
import type { WhoAndWhere } from './names';
import { policyAt } from './new-violation';
import { planPunishments, planTelling, punishmentOf } from './plan';
import { newStep } from './step';
import type { StoredViolation } from './violation';

interface Confirmation {
  actor: Actor;
  settings: Settings;
}

/** A message that the filter let pass. */
export interface MissedMessage extends WhoAndWhere {
  guild_id: string;
  message_id: string;
  context: 'report' | 'retry';
  words: string[];
  /** Null where nobody answers for it. */
  severity: Severity | null;
}

export interface Confirmed {
  violationId: string;
  punishments: Punishment[];
}

const DISCORD_EPOCH = 1_420_070_400_000;
const timeOf = (snowflake: string) => new Date(Number(BigInt(snowflake) >> 22n) + DISCORD_EPOCH);

/** Gives a doubtful violation its strikes, and plans what they earn. Its member must be locked. */
export async function confirmGuess(
  { now }: Context,
  tx: Queryable,
  { id, guild_id, user_id, shown }: StoredViolation,
  { actor, settings }: Confirmation,
): Promise<Confirmed> {
  const at = now();
  const added = shown.strikes_withheld;
  if (added)
    await tx`
      insert into strikes (violation_id, guild_id, user_id, created_at, count)
      values (${id}, ${guild_id}, ${user_id}, ${at}, ${added})`;
  const [counted] = await tx<{ strike_count: number }[]>`
    update violations set confirmed_at = ${at}, confirmed_by_id = ${actor.id}, confirmed_by = ${storable(actor.name)},
      strikes_added = strikes_withheld, strikes_withheld = 0, strike_count = case when strikes_withheld = 0 then 0 else (
        select sum(count) from strikes
        where guild_id = ${guild_id} and user_id = ${user_id} and created_at >= ${strikeWindowStart(settings, at)}) end
    where id = ${id} returning strike_count`;
  if (!added || !counted) return { violationId: id, punishments: [] };

  const posting = { guild_id, user_id, posted_at: shown.timestamp };
  const heldAgainst = await readHolds(tx, [posting]);
  const escalation = escalationFor(settings, shown.severity);
  const punishments = planPunishments(escalation, counted.strike_count, heldAgainst(posting));
  const steps = [
    ...punishments.map(({ action, minutes }) => newStep(action, null, at, { minutes })),
    ...planTelling(settings, at),
  ].map((step) => ({ ...withHold(step), violation_id: id, due_at: at }));
  await tx`
    insert into steps select * from json_populate_recordset(null::steps, ${JSON.stringify(steps)}::text::json)
    on conflict (violation_id, kind) do update set state = excluded.state, reason = null, cancel_reason = null,
      data = null, runner = null, claimed_at = null, due_at = excluded.due_at, deadline = excluded.deadline
    where steps.state not in ('planned', 'claimed')`;
  return { violationId: id, punishments };
}

/** Stores a violation for it, with its removal, its strikes and what they earn. A message gets one at most. */
export async function confirmMissed(
  context: Context,
  tx: Queryable,
  { message_id, severity, ...message }: MissedMessage,
  { actor, settings }: Confirmation,
): Promise<Confirmed> {
  const at = context.now();
  const [stored] = await insertViolations(context, tx, [
    {
      ...message,
      ...policyAt(settings, at, severity),
      key: `${message_id}:moderator`,
      attempt: randomUUID(),
      lists: [],
      spellings: [],
      severity: severity ?? 'strong',
      confidence: 'certain',
      exact: false,
      detection_ms: 0,
      strikes_added: severity ? settings.responses[severity].strikes : 0,
      strikes_withheld: 0,
      certain_at: null,
      review_until: null,
      confirmed_at: at.toISOString(),
      confirmed_by_id: actor.id,
      confirmed_by: storable(actor.name),
      is_backlog: false,
      created_at: at.toISOString(),
      posted_at: timeOf(message_id).toISOString(),
      runner: null,
      steps: [
        newStep('delete', null, at, { messageIds: [message_id] }),
        ...(severity ? planTelling(settings, at) : []),
        ...(settings.log_channel_id ? [newStep('log', null, at)] : []),
      ],
    },
  ]);
  if (!stored) throw new Refusal('conflict', 'A moderator has already dealt with that message.');
  return { violationId: stored.id, punishments: stored.steps.flatMap((step) => punishmentOf(step) ?? []) };
}
