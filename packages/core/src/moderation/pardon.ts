import type { ConfigService } from '../config/service';
import type { Context, Queryable } from '../context';
import { type RankCheck, requireOthersCase } from '../rights/cases';
import type { Visibility } from '../rights/visibility';
import {
  type Actor,
  type LogEntry,
  type Punishment,
  Refusal,
  type RunningTimeout,
  type Step,
} from '../shared';
import { storable } from '../support/validate';
import { tellMember } from './appeals';
import type { Work } from './case';
import { announceEntry, lockEntry, requireEntry } from './entries';
import { liftPunishment, punishmentsOf } from './lift';
import { strikesCountFrom } from './strikes';
import { findTimeout } from './timeouts';

export interface PardonOptions {
  /** The forms to allow from now on, or `true` for the entry's own words, which needs an exact match. */
  allow?: string[] | true;
  /** The caller knows that its appeal was declined. */
  overrule?: boolean;
}

export interface PardonResult {
  entry: LogEntry;
  /** It had been pardoned before. Allowing and lifting are still tried. */
  repeated: boolean;
  /** Fewer than it added, if some had lapsed or been removed. */
  strikes_removed: number;
  /** New entries of the allow list. */
  allowed: string[];
  /** Absent when the violation caused no ban, no timeout that is still running, and has none waiting. */
  lifted?: Step;
  /** One that the member still has. */
  timeout?: RunningTimeout;
  /** The message to a member who had appealed. */
  told?: Step;
}

function refuseDeclined({ declined_at, declined_by, pardoned_at }: LogEntry, allowed: string[] = []) {
  if (!declined_at || pardoned_at) return;
  const effect = allowed.length ? 'The word is allowed, but nothing is pardoned.' : 'Nothing was changed.';
  throw new Refusal('conflict', `${declined_by} has already declined this appeal. ${effect}`);
}

async function countPardon(sql: Queryable, guildId: string, entry: LogEntry, step: 1 | -1) {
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
) {
  const { sql, now } = context;

  /** Gives how many strikes went. */
  async function mark(tx: Queryable, guildId: string, entry: LogEntry, actor: Actor): Promise<number> {
    const start = await strikesCountFrom(tx, guildId, now());
    const [removed] = await tx<{ count: number }[]>`
      delete from strikes where violation_id = ${entry.id} and created_at >= ${start} returning count`;
    await tx`
      update violations set pardoned_at = ${now()}, pardoned_by_id = ${actor.id}, pardoned_by = ${storable(actor.name)},
        pardoned_strikes = ${removed?.count ?? 0}, work = work || '{"wasPardoned":true}'
      where id = ${entry.id}`;
    await tx`
      update members set holds = holds - ${punishmentsOf(entry)}::text[]
        - array(select key from jsonb_each(holds) where value->>'case' = ${entry.id})
      where guild_id = ${guildId} and user_id = ${entry.user_id}`;
    await countPardon(tx, guildId, entry, 1);
    return removed?.count ?? 0;
  }

  /** Gives how many strikes came back. They keep their date, and so lapse when they would have. */
  async function unmark(tx: Queryable, guildId: string, entry: LogEntry): Promise<number> {
    const [restored] = await tx<{ count: number }[]>`
      insert into strikes (violation_id, guild_id, user_id, created_at, count)
      select id, guild_id, user_id, created_at, count
      from violations, coalesce(pardoned_strikes, ${entry.strikes_added}::int) count
      where id = ${entry.id} and count > 0 and created_at >= ${await strikesCountFrom(tx, guildId, now())}
      returning count`;
    await tx`
      update violations set pardoned_at = null, pardoned_by_id = null, pardoned_by = null, pardoned_strikes = null
      where id = ${entry.id}`;
    await countPardon(tx, guildId, entry, -1);
    return restored?.count ?? 0;
  }

  /** Once the pardon is stored no runner can claim a step, so what is read here is all that was ever sent. */
  async function lift(guildId: string, id: string): Promise<Step | undefined> {
    const entry = await requireEntry(sql, guildId, id);
    const [row] = await sql<{ until: Date | null; plan: Punishment[]; work: Work | null }[]>`
      select timeout_until as until, plan, work from violations where id = ${id}`;
    const lifted = await liftPunishment(context, guildId, entry, row?.until ?? null);
    const unsettled =
      row?.work && row.plan.findLast((one) => entry.steps.every(({ action }) => action !== one.action));
    if (lifted || !unsettled) return lifted;
    const { action } = unsettled;
    const reason = row.work?.claims?.[action]
      ? `The ${action} was already on its way. If it can be lifted, it will be.`
      : `The ${action} had not been sent yet, and is cancelled.`;
    return { action, outcome: 'skipped', reason };
  }

  return {
    /** Takes back the violation's strikes, cancels what is not yet sent, and lifts its timeout or ban. */
    async pardon(
      guildId: string,
      id: string,
      actor: Actor,
      { allow, overrule }: PardonOptions = {},
    ): Promise<PardonResult> {
      const before = await visibility.entryFor(guildId, actor, await requireEntry(sql, guildId, id));
      requireOthersCase(actor, before.user_id);
      if (!overrule) refuseDeclined(before);
      if (allow === true && !before.exact) {
        throw new Refusal(
          'invalid',
          'What the member typed is not stored. Enter the form of the word to allow.',
        );
      }
      const forms = allow === true ? before.blocked_words : allow;
      // First, because it can be refused, and then nothing has changed.
      const allowed = forms
        ? (await config.addWords(guildId, 'allowed', forms, actor, { cause: 'pardon' })).changed
        : [];
      const removed = await sql.begin(async (tx) => {
        const entry = await lockEntry(tx, guildId, before);
        if (!overrule) refuseDeclined(entry, allowed);
        return entry.pardoned_at ? null : mark(tx, guildId, entry, actor);
      });
      const repeated = removed === null;
      const lifted = await lift(guildId, id);
      const entry = await announceEntry(context, guildId, id);
      const [timeout, told] = await Promise.all([
        // A failure to lift says more.
        lifted?.outcome === 'failed' ? undefined : findTimeout(context, guildId, entry.user_id),
        repeated ? undefined : tellMember(context, guildId, entry),
      ]);
      const shown = await visibility.entryFor(guildId, actor, entry);
      return { entry: shown, repeated, strikes_removed: removed ?? 0, allowed, lifted, timeout, told };
    },

    /** Gives back the strikes that a pardon took. What it lifted, cancelled or allowed stays so. */
    async undoPardon(guildId: string, id: string, actor: Actor) {
      const before = await requireEntry(sql, guildId, id);
      requireOthersCase(actor, before.user_id);
      await requireHigherRank(guildId, actor, before.user_id);
      const strikes_restored = await sql.begin(async (tx) => {
        const entry = await lockEntry(tx, guildId, before);
        if (!entry.pardoned_at) throw new Refusal('conflict', 'That violation has no pardon to undo.');
        return unmark(tx, guildId, entry);
      });
      const entry = await announceEntry(context, guildId, id);
      const told = await tellMember(context, guildId, entry);
      return { entry: await visibility.entryFor(guildId, actor, entry), strikes_restored, told };
    },
  };
}
