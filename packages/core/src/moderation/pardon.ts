import type { ConfigService } from '../config/service';
import type { Context, Queryable } from '../context';
import type { FollowUps } from '../enforcement/follow-ups';
import { requireViolation } from '../enforcement/read';
import { type RankCheck, requireOthersCase } from '../rights/members';
import type { Visibility } from '../rights/visibility';
import {
  type Actor,
  isUnlifted,
  Refusal,
  type RunningTimeout,
  type StepView,
  type Violation,
} from '../shared';
import { storable } from '../support/validate';
import { announceViolation, lockViolation, showAnswer } from './decision';
import { liftsFor, showLift } from './lifts';
import { formsToAllow } from './spellings';
import { strikesCountFrom } from './strikes';
import { findTimeout } from './timeouts';

export interface PardonOptions {
  /** The forms to allow from now on, or `true` for its words as they were spelled. */
  allow?: string[] | true;
  /** The caller knows that its appeal was declined. */
  overrule?: boolean;
  /** Throws if the violation, as it stands under its lock, is not to be pardoned. */
  check?(entry: Violation): void;
}

export interface PardonResult {
  entry: Violation;
  /** It had been pardoned before. Allowing is still tried, and so is a lift that failed. */
  repeated: boolean;
  /** Fewer than it added, if some had lapsed or been removed. */
  strikes_removed: number;
  /** New entries of the allow list. */
  allowed: string[];
  /** Absent when the violation caused no ban, no timeout that is still running, and has none waiting. */
  lifted?: StepView;
  /** One that the member still has. */
  timeout?: RunningTimeout;
  /** The message to a member who had appealed. */
  told?: StepView;
}

function refuseDeclined({ declined_at, declined_by, pardoned_at }: Violation, allowed: string[] = []) {
  if (!declined_at || pardoned_at) return;
  const effect = allowed.length ? 'The word is allowed, but nothing is pardoned.' : 'Nothing was changed.';
  throw new Refusal('conflict', `${declined_by} has already declined this appeal. ${effect}`);
}

async function countPardon(sql: Queryable, guildId: string, entry: Violation, step: 1 | -1) {
  const binned = (length: string) =>
    sql`date_bin(${length}::text::interval, ${new Date(entry.timestamp)}::timestamptz, 'epoch')`;
  await sql`
    update stats_quarters set pardons = pardons + ${step}
    where guild_id = ${guildId} and bucket = ${binned('15 minutes')}`;
  await sql`
    update stats_words set pardons = pardons + ${step}
    where guild_id = ${guildId} and word = any(${entry.blocked_words}::text[])
      and (grain, bucket) in (('quarter', ${binned('15 minutes')}), ('day', ${binned('1 day')}))`;
}

export function createPardons(
  context: Context,
  config: ConfigService,
  visibility: Visibility,
  requireHigherRank: RankCheck,
  followUps: FollowUps,
) {
  const { sql, now } = context;

  /** Gives how many strikes went. */
  async function mark(tx: Queryable, guildId: string, entry: Violation, actor: Actor): Promise<number> {
    const start = await strikesCountFrom(tx, guildId, now());
    const [removed] = await tx<{ count: number }[]>`
      delete from strikes where violation_id = ${entry.id} and created_at >= ${start} returning count`;
    await tx`
      update violations set pardoned_at = ${now()}, pardoned_by_id = ${actor.id}, pardoned_by = ${storable(actor.name)},
        pardoned_strikes = ${removed?.count ?? 0}
      where id = ${entry.id}`;
    await followUps.cancelOpenSteps(tx, entry.id);
    await countPardon(tx, guildId, entry, 1);
    return removed?.count ?? 0;
  }

  /** Gives how many strikes came back. They keep their date, and so lapse when they would have. */
  async function unmark(tx: Queryable, guildId: string, entry: Violation): Promise<number> {
    const [restored] = await tx<{ count: number }[]>`
      insert into strikes (violation_id, guild_id, user_id, created_at, count)
      select id, guild_id, user_id, created_at, pardoned_strikes from violations
      where id = ${entry.id} and pardoned_strikes > 0 and created_at >= ${await strikesCountFrom(tx, guildId, now())}
      returning count`;
    await tx`
      update violations set pardoned_at = null, pardoned_by_id = null, pardoned_by = null, pardoned_strikes = null
      where id = ${entry.id}`;
    await countPardon(tx, guildId, entry, -1);
    return restored?.count ?? 0;
  }

  return {
    /** Takes back the violation's strikes, cancels what is not yet sent, and lifts its timeout or ban. */
    async pardon(
      guildId: string,
      id: string,
      actor: Actor,
      { allow, overrule, check }: PardonOptions = {},
    ): Promise<PardonResult> {
      const before = await visibility.entryFor(guildId, actor, await requireViolation(sql, guildId, id));
      requireOthersCase(actor, before.user_id);
      if (!overrule) refuseDeclined(before);
      check?.(before);
      const forms = allow === true ? formsToAllow(before) : allow;
      // First, because it can be refused, and then nothing has changed.
      const allowed = forms
        ? (await config.addWords(guildId, 'allowed', forms, actor, { cause: 'pardon' })).changed
        : [];
      const { removed, runner } = await sql.begin(async (tx) => {
        const stored = await lockViolation(tx, guildId, before);
        const { shown } = stored;
        if (!overrule) refuseDeclined(shown, allowed);
        check?.(shown);
        const answer = shown.appealed_at && !shown.pardoned_at ? (['answer'] as const) : [];
        return {
          removed: shown.pardoned_at ? null : await mark(tx, guildId, shown, actor),
          runner: await followUps.plan(tx, id, [...liftsFor(stored, now()), ...answer]),
        };
      });
      const repeated = removed === null;
      await announceViolation(context, guildId, id);
      const steps = await followUps.take(guildId, id, runner, actor.name);
      const lifted = showLift(steps);
      return {
        entry: await visibility.entryFor(guildId, actor, await requireViolation(sql, guildId, id)),
        repeated,
        strikes_removed: removed ?? 0,
        allowed,
        lifted,
        // A failure to lift says more.
        timeout: isUnlifted(lifted) ? undefined : await findTimeout(context, guildId, before.user_id),
        told: repeated ? undefined : showAnswer(steps),
      };
    },

    /** Gives back the strikes that a pardon took. What it lifted, cancelled or allowed stays so. */
    async undoPardon(guildId: string, id: string, actor: Actor) {
      const before = await requireViolation(sql, guildId, id);
      requireOthersCase(actor, before.user_id);
      await requireHigherRank(guildId, actor, before.user_id);
      const { strikes_restored, runner } = await sql.begin(async (tx) => {
        const { shown } = await lockViolation(tx, guildId, before);
        if (!shown.pardoned_at) throw new Refusal('conflict', 'That violation has no pardon to undo.');
        return {
          strikes_restored: await unmark(tx, guildId, shown),
          runner: await followUps.plan(tx, id, shown.appealed_at ? ['answer'] : []),
        };
      });
      await announceViolation(context, guildId, id);
      const told = showAnswer(await followUps.take(guildId, id, runner, actor.name));
      const entry = await visibility.entryFor(guildId, actor, await requireViolation(sql, guildId, id));
      return { entry, strikes_restored, told };
    },
  };
}

export type Pardons = ReturnType<typeof createPardons>;
