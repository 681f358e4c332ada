import { addSeconds } from 'date-fns';
import type { Context, Queryable } from '../context';
import type { Finding } from '../rules/inspect';
import type { Punishment, Settings } from '../shared';
import { storable } from '../validate';
import { escalate, strikeWindowStart } from './escalation';

/** How long a punishment that was decided but not confirmed keeps a second one off. It outlasts a crash. */
const CLAIM_SECONDS = 60;

export interface Violation extends Finding {
  guildId: string;
  /** The message id, or another name that a replay of the same event would get. Never made from its text. */
  key: string;
  user: { id: string; name: string; avatar: string | null };
  channel: { id: string; name: string } | null;
  strikesAdded: number;
  detectionMs: number;
  /** When it was posted or edited, by Discord's clock. */
  postedAt: Date;
}

export interface Case {
  id: string;
  guildId: string;
  userId: string;
  /** This violation's included; 0 when none was counted. */
  strikes: number;
  plan: Punishment[];
}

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
  /** By action. A message posted before `until` earns only a worse punishment. */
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
  const decided: (Report & Decision)[] = [];
  for (const [index, report] of reports.entries()) {
    const { guildId, key, user, settings, postedAt } = report;
    const standing = standings[index];
    const inGuild = decided.filter((other) => other.guildId === guildId);
    if (!standing || standing.recorded || inGuild.some((other) => other.key === key)) continue;

    const since = strikeWindowStart(settings, report.at);
    const own = inGuild.filter((other) => other.user.id === user.id);
    const counted = [...own.filter((other) => other.at >= since), report];
    const strikes =
      report.strikesAdded && counted.reduce((sum, one) => sum + one.strikesAdded, standing.strikes);
    const plan = escalate(settings, strikes, [
      ...Object.values(standing.holds).filter(({ until }) => postedAt < new Date(until)),
      ...own.flatMap((other) => other.plan),
    ]);
    decided.push({ ...report, strikes, plan });
  }
  return decided;
}

function toRow({ user, channel, ...report }: Report & Decision) {
  const { key, attempt, words, severity, context, exact, plan } = report;
  return {
    ...{ key, attempt, words, severity, context, exact, plan },
    guild_id: report.guildId,
    user_id: user.id,
    username: storable(user.name) || 'Unknown User',
    user_avatar: user.avatar,
    channel_id: channel?.id,
    channel_name: storable(channel?.name ?? '') || 'Unknown Channel',
    detection_ms: report.detectionMs,
    strike_count: report.strikes,
    strikes_added: report.strikesAdded,
    action: report.settings.log_only ? 'log_only' : 'pending',
    created_at: report.at,
  };
}

async function insert(sql: Queryable, decided: (Report & Decision)[], claim: Date) {
  if (!decided.length) return [];
  const columns = sql`guild_id, key, attempt, user_id, username, user_avatar, channel_id, channel_name, words,
    severity, context, exact, detection_ms, strike_count, strikes_added, plan, action, created_at`;
  return sql<NonNullable<Standing['recorded']>[]>`
    with created as (
      insert into violations (${columns})
      select ${columns} from json_populate_recordset(null::violations, ${JSON.stringify(decided.map(toRow))}::text::json)
      on conflict (guild_id, key) do nothing
      returning id, attempt, guild_id, user_id, created_at, strike_count, strikes_added, plan
    ), struck as (
      insert into strikes select id, guild_id, user_id, created_at, strikes_added from created where strikes_added > 0
    ), claims as (
      select guild_id, user_id, jsonb_object_agg(
        step->>'action', step || jsonb_build_object('until', ${claim}::timestamptz) order by strike_count) as holds
      from created, jsonb_array_elements(plan) step group by 1, 2
    ), claimed as (
      update members m set holds = m.holds || c.holds
      from claims c where (m.guild_id, m.user_id) = (c.guild_id, c.user_id)
    )
    select id, attempt, strike_count as strikes, plan from created`;
}

/** Stores violations with their strikes, in one transaction. A replayed one gets no case. */
export function openCases({ sql, now }: Context, reports: Report[]): Promise<(Case | undefined)[]> {
  return sql.begin(async (tx) => {
    const standings = await lockAndRead(tx, reports);
    const claim = addSeconds(now(), CLAIM_SECONDS);
    const created = await insert(tx, decide(reports, standings), claim);
    const stored = [...created, ...standings.flatMap(({ recorded }) => recorded ?? [])];
    const byAttempt = new Map(stored.map(({ attempt, ...row }) => [attempt, row]));
    return reports.map(({ attempt, guildId, user }) => {
      const row = byAttempt.get(attempt);
      return row && { ...row, guildId, userId: user.id };
    });
  });
}
