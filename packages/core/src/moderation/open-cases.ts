import { addHours } from 'date-fns';
import type { Context, Queryable } from '../context';
import { CATCH_UP, type Punishment, type Settings } from '../shared';
import { storable } from '../support/validate';
import type { Case, Violation } from './case';
import { escalate, strikeWindowStart } from './escalation';

export interface Report extends Violation {
  settings: Settings;
  /** Tells a retry of this report from a replay of its event. */
  attempt: string;
  at: Date;
}

type Decision = Pick<Case, 'strikes' | 'plan'>;

/** A report's member and event, as stored before its batch. */
interface Standing {
  strikes: number;
  /** By action. A message posted before `until` earns only a worse punishment. One not yet sent names its `case`. */
  holds: Record<string, Punishment & { until: string }>;
  recorded: (Decision & { id: string; attempt: string }) | null;
}

/** Locks the members, in key order, and only then reads: another process may be counting the same one. */
async function lockAndRead(sql: Queryable, reports: Report[]): Promise<Standing[]> {
  const rows = reports.map(({ guildId, user, key, at, settings }, position) => {
    return { position, guild_id: guildId, user_id: user.id, key, at, since: strikeWindowStart(settings, at) };
  });
  const given = sql`json_to_recordset(${JSON.stringify(rows)}::text::json)
    given (position int, guild_id text, user_id text, key text, at timestamptz, since timestamptz)`;
  await sql`
    with given as (select * from ${given}),
      known as (insert into guilds (id) select distinct guild_id from given order by 1 on conflict do nothing)
    insert into members (guild_id, user_id, last_violation_at)
    select guild_id, user_id, max(at) from given group by 1, 2 order by 1, 2
    on conflict (guild_id, user_id) do update
    set last_violation_at = greatest(members.last_violation_at, excluded.last_violation_at)`;
  const theirs = sql`guild_id = given.guild_id and user_id = given.user_id`;
  return sql<Standing[]>`
    select holds,
      (select coalesce(sum(count), 0)::int from strikes where ${theirs} and created_at >= since) as strikes,
      (select json_build_object('id', id::text, 'attempt', attempt, 'strikes', strike_count, 'plan', plan)
        from violations where guild_id = given.guild_id and key = given.key) as recorded
    from ${given}, lateral (select holds from members where ${theirs} limit 1) member
    order by position`;
}

/** Decides each new report as if those before it in the batch were already stored. */
function decide(reports: Report[], standings: Standing[]): (Report & Decision)[] {
  const seen = new Set<string>();
  const fresh = reports.flatMap((report, index) => {
    const [standing, event] = [standings[index], `${report.guildId}/${report.key}`];
    if (!standing || standing.recorded || seen.has(event)) return [];
    seen.add(event);
    return [{ report, standing, member: `${report.guildId}/${report.user.id}` }];
  });
  const backlog = fresh.filter(({ report }) => report.work.isBacklog && report.strikesAdded);
  const lastOfBacklog = new Map(backlog.map(({ member, report }) => [member, report]));
  const byMember = new Map<string, (Report & Decision)[]>();

  return fresh.map(({ report, standing, member }) => {
    const { settings, postedAt } = report;
    const own = byMember.get(member) ?? [];
    const since = strikeWindowStart(settings, report.at);
    const earlier = own.reduce(
      (sum, one) => sum + (one.at >= since ? one.strikesAdded : 0),
      standing.strikes,
    );
    const strikes = report.strikesAdded && earlier + report.strikesAdded;
    const earned = () =>
      escalate(settings, strikes, [
        ...Object.values(standing.holds).filter(({ until }) => postedAt < new Date(until)),
        ...own.flatMap((other) => other.plan),
      ]);
    // A backlog earns only the gravest punishment of its total.
    const plan = report.work.isBacklog
      ? lastOfBacklog.get(member) === report
        ? earned().slice(-1)
        : []
      : earned();
    const decided = { ...report, strikes, plan };
    own.push(decided);
    byMember.set(member, own);
    return decided;
  });
}

function toRow({ user, channel, ...report }: Report & Decision) {
  const { key, attempt, words, severity, context, exact, plan, work } = report;
  return {
    ...{ key, attempt, words, severity, context, exact, plan, work },
    guild_id: report.guildId,
    user_id: user.id,
    username: storable(user.name) || 'Unknown User',
    user_avatar: user.avatar,
    channel_id: channel?.id,
    channel_name: storable(channel?.name ?? '') || 'Unknown Channel',
    detection_ms: report.detectionMs,
    strike_count: report.strikes,
    strikes_added: report.strikesAdded,
    action: work.remedy ? 'pending' : 'log_only',
    created_at: report.at,
  };
}

async function insert(sql: Queryable, decided: (Report & Decision)[], heldUntil: Date) {
  if (!decided.length) return [];
  const columns = sql`guild_id, key, attempt, user_id, username, user_avatar, channel_id, channel_name, words,
    severity, context, exact, detection_ms, strike_count, strikes_added, plan, work, action, created_at`;
  return sql<NonNullable<Standing['recorded']>[]>`
    with created as (
      insert into violations (${columns})
      select ${columns} from json_populate_recordset(null::violations, ${JSON.stringify(decided.map(toRow))}::text::json)
      on conflict (guild_id, key) do nothing
      returning id, attempt, guild_id, user_id, created_at, strike_count, strikes_added, plan
    ), struck as (
      insert into strikes (violation_id, guild_id, user_id, created_at, count)
      select id, guild_id, user_id, created_at, strikes_added from created where strikes_added > 0
    ), earned as (
      select guild_id, user_id, jsonb_object_agg(
        step->>'action', step || jsonb_build_object('until', ${heldUntil}::timestamptz, 'case', id::text)
        order by strike_count) as holds
      from created, jsonb_array_elements(plan) step group by 1, 2
    ), held as (
      update members m set holds = m.holds || c.holds
      from earned c where (m.guild_id, m.user_id) = (c.guild_id, c.user_id)
    )
    select id, attempt, strike_count as strikes, plan from created`;
}

async function insertThreads(sql: Queryable, reports: Report[]): Promise<void> {
  const threads = reports.flatMap(({ guildId, channel }) =>
    channel?.thread ? [{ guild_id: guildId, id: channel.id, ...channel.thread }] : [],
  );
  if (!threads.length) return;
  await sql`
    insert into log_threads
    select * from json_populate_recordset(null::log_threads, ${JSON.stringify(threads)}::text::json) order by 1, 2
    on conflict do nothing`;
}

/** Stores violations with their strikes and plans, in one transaction. A replayed one gets no case. */
export function openCases({ sql, now }: Context, reports: Report[]): Promise<(Case | undefined)[]> {
  return sql.begin(async (tx) => {
    const standings = await lockAndRead(tx, reports);
    await insertThreads(tx, reports);
    // Until its outcome is stored, or it is too late to send, a punishment keeps a second one off.
    const created = await insert(tx, decide(reports, standings), addHours(now(), CATCH_UP.hours));
    const stored = [...created, ...standings.flatMap(({ recorded }) => recorded ?? [])];
    const byAttempt = new Map(stored.map(({ attempt, ...row }) => [attempt, row]));
    return reports.map(({ attempt, guildId, user, work }) => {
      const row = byAttempt.get(attempt);
      return row && { ...row, guildId, userId: user.id, work };
    });
  });
}
