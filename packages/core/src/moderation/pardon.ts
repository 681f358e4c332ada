import type { ConfigService } from '../config/service';
import type { Context } from '../context';
import { type Actor, type LogEntry, type Punishment, Refusal, type Step } from '../shared';
import { storable } from '../validate';
import type { Work } from './case';
import { requireEntry } from './entries';
import { liftPunishment, punishmentsOf } from './lift';

export interface PardonResult {
  entry: LogEntry;
  /** It had been pardoned before. Allowing and lifting are still tried. */
  repeated: boolean;
  /** New entries of the allow list. */
  allowed: string[];
  /** Absent when the violation caused no ban, no timeout that is still running, and has none waiting. */
  lifted?: Step;
}

export function createPardons(context: Context, config: ConfigService) {
  const { sql, bus, now } = context;

  function mark(guildId: string, entry: LogEntry, actor: Actor): Promise<boolean> {
    return sql.begin(async (tx) => {
      // The member first, as when a violation is recorded, so that the two cannot deadlock.
      await tx`select from members where guild_id = ${guildId} and user_id = ${entry.user_id} for update`;
      const marked = await tx`
        update violations set pardoned_at = ${now()}, pardoned_by_id = ${actor.id}, pardoned_by = ${storable(actor.name)}
        where id = ${entry.id} and pardoned_at is null`;
      if (!marked.count) return false;
      await tx`delete from strikes where violation_id = ${entry.id}`;
      await tx`
        update members set holds = holds - ${punishmentsOf(entry)}::text[]
          - array(select key from jsonb_each(holds) where value->>'case' = ${entry.id})
        where guild_id = ${guildId} and user_id = ${entry.user_id}`;
      const at = new Date(entry.timestamp);
      await tx`
        update stats_quarters set pardons = pardons + 1
        where guild_id = ${guildId} and bucket = date_bin('15 minutes', ${at}::timestamptz, 'epoch')`;
      await tx`
        update stats_words set pardons = pardons + 1
        where guild_id = ${guildId} and word = any(${entry.blocked_words}::text[]) and (grain, bucket) in (
          select grain, date_trunc(grain, ${at}::timestamptz, 'UTC') from unnest(array['hour', 'day']) grain)`;
      return true;
    });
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

  async function announce(guildId: string, id: string): Promise<LogEntry> {
    const entry = await requireEntry(sql, guildId, id);
    await bus.publish({ type: 'violation_updated', guildId, entry });
    return entry;
  }

  return {
    /**
     * Takes back the violation's strikes, cancels what is not yet sent, and lifts its timeout or ban. `allow` is the
     * forms to allow from now on, or `true` for the entry's own words, which needs an exact match.
     */
    async pardon(guildId: string, id: string, actor: Actor, allow?: string[] | true): Promise<PardonResult> {
      const entry = await requireEntry(sql, guildId, id);
      if (allow === true && !entry.exact) {
        throw new Refusal(
          'invalid',
          'What the member typed is not stored. Enter the form of the word to allow.',
        );
      }
      const forms = allow === true ? entry.blocked_words : allow;
      // First, because it can be refused, and then nothing has changed.
      const allowed = forms
        ? (await config.addWords(guildId, 'allowed', forms, actor, { cause: 'pardon' })).changed
        : [];
      const repeated = !(await mark(guildId, entry, actor));
      const lifted = await lift(guildId, id);
      return { entry: await announce(guildId, id), repeated, allowed, lifted };
    },

    /** Marks the entry for moderators. Only its own member can, and only once. */
    async appeal(guildId: string, id: string, userId: string): Promise<LogEntry> {
      const entry = await requireEntry(sql, guildId, id);
      if (entry.user_id !== userId) throw new Refusal('invalid', 'Only the member concerned can appeal.');
      if (entry.pardoned_at) throw new Refusal('conflict', 'A moderator has already pardoned this.');
      const marked =
        await sql`update violations set appealed_at = ${now()} where id = ${id} and appealed_at is null`;
      if (!marked.count)
        throw new Refusal('conflict', 'You have already appealed this. The moderators can see it.');
      return announce(guildId, id);
    },
  };
}
