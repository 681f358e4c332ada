export const steps = `
-- What is done about a violation, a row for each step.
create table steps (
  violation_id bigint not null,
  kind text not null,
  state text not null check (state in ('planned', 'claimed', 'done', 'failed', 'skipped', 'cancelled')),
  reason jsonb,
  cancel_reason jsonb,
  data jsonb,
  runner text,
  due_at timestamptz,
  deadline timestamptz,
  claimed_at timestamptz,
  -- For a punishment: a message posted before this earns only a worse one.
  holds_until timestamptz,
  primary key (violation_id, kind)
);

alter table violations add column is_backlog boolean not null default false;
update violations set is_backlog = true where work->>'isBacklog' = 'true';

-- The steps that had an outcome. Of their sentences, those that served as flags become codes.
insert into steps (violation_id, kind, state, reason, data, due_at, deadline)
select id, step->>'action', replace(step->>'outcome', 'deferred', 'planned'),
  case step->>'reason'
    when 'It is counted in a summary.' then '{"code":"summarised"}'
    when 'The message had already gone.' then '{"code":"message_gone"}'
    when 'The channel had already gone.' then '{"code":"channel_gone"}'
    else case when step ? 'reason'
      then jsonb_strip_nulls(jsonb_build_object('code', 'worded', 'reason', step->'reason', 'cure', step->'cure')) end
  end,
  case when step->>'action' = 'timeout' then jsonb_path_query_first(plan, '$[*] ? (@.action == "timeout")') - 'action' end,
  (step->>'until')::timestamptz, (step->>'until')::timestamptz + interval '7 days'
from violations, jsonb_array_elements(violations.steps) step
on conflict do nothing;

-- The steps of unfinished plans that had none yet.
insert into steps (violation_id, kind, state, data, deadline, claimed_at, holds_until)
select id, kind, case when work->'claims' ? kind then 'claimed' else 'planned' end, data, created_at + lifetime,
  (work->'claims'->>kind)::timestamptz,
  case when kind in ('timeout', 'kick', 'ban') and pardoned_at is null then created_at + lifetime end
from violations, lateral (
  select 'delete', interval '7 days',
    jsonb_build_object('messageIds', coalesce(work->'partIds', '[]') || coalesce(work->'messageId', '[]'))
  where work->>'remedy' in ('delete', 'repost')
  union all select work->>'remedy', '7 days', null where work->>'remedy' <> 'delete'
  union all select 'lock', '7 days', null where work->>'remedy' = 'rename' and context = 'thread_title'
  union all select one->>'action', '24 hours', one - 'action' from jsonb_array_elements(plan) one
  union all select 'dm', '24 hours', null where work->'reports' ? 'dm'
  union all select 'text', '24 hours', null
    where work->'reports' ? 'text' and not violations.steps @> '[{"action":"dm"}]'
  union all select 'notice', '30 seconds', null
    where work->'reports' ? 'notice' and (strike_count > 0 or work->>'remedy' <> 'keep')
  union all select 'log', '7 days', null where work->'reports' ? 'log'
) planned (kind, lifetime, data)
where work is not null and (kind = 'log' or not work ? 'isSettled')
on conflict do nothing;

update steps set cancel_reason = '{"code":"pardoned"}', due_at = null from violations
where id = violation_id and state in ('planned', 'claimed') and kind not in ('keep', 'block', 'repost', 'log')
  and (pardoned_at is not null or work ? 'wasPardoned');

-- A thread that was locked until its rename, and has been pardoned since, is still to be opened.
insert into steps (violation_id, kind, state, due_at, deadline)
select violation_id, 'unlock', 'planned', now(), now() + interval '7 days' from steps
where kind = 'rename' and cancel_reason is not null and reason is not null;

-- A member's latest punishment of each kind keeps its hold.
update steps set holds_until = held.until from (
  select hold.key as kind, (hold.value->>'until')::timestamptz as until, (
    select max(id) from violations join steps on id = violation_id
    where (guild_id, user_id, kind) = (members.guild_id, members.user_id, hold.key)) as violation_id
  from members, jsonb_each(holds) hold where not hold.value ? 'case'
) held where (steps.violation_id, steps.kind) = (held.violation_id, held.kind) and steps.deadline is null;

alter table steps add foreign key (violation_id) references violations on delete cascade;
create index steps_open on steps (violation_id) where state in ('planned', 'claimed');
create index steps_holding on steps (holds_until) where holds_until is not null;

-- Schemas before 7 stored too little to resume a plan from, or to say how far it got.
update violations set action = 'unknown' where action = 'pending' and work is null;
-- A plan whose actions had all been taken gets its outcome now, since no later step changes that.
update violations set action = coalesce((
  select kind from steps where violation_id = id and (state = 'done' or reason->>'code' = 'message_gone')
    and kind = any(gravity) order by array_position(gravity, kind) desc limit 1), 'none')
from (values (array['keep', 'rename', 'lock', 'unreact', 'block', 'delete', 'repost', 'timeout', 'kick', 'ban'])) actions (gravity)
where action = 'pending' and not exists (
  select from steps where violation_id = id and kind = any(gravity) and state in ('planned', 'claimed') and reason is null);
update violations set strikes_added = least(strike_count, 1) where strikes_added is null;
update violations set pardoned_strikes = strikes_added where pardoned_at is not null and pardoned_strikes is null;

alter table violations drop column steps, drop column plan, drop column work,
  alter column strikes_added set default 0, alter column strikes_added set not null;
alter table members drop column holds, drop column timeout_hold, drop column kick_hold;

delete from shards where holder is null;
alter table shards alter column holder set not null, alter column held_until set not null;

-- The bot's notices that have yet to be removed.
create table notices (
  guild_id text not null references guilds on delete cascade,
  channel_id text not null,
  message_id text primary key
);

-- The direct messages of the last few minutes, for the installation's cap. It does not say to whom.
create table direct_messages (
  guild_id text not null references guilds on delete cascade,
  sent_at timestamptz not null
);

-- When a member or a server was erased, under a keyed hash of their ids. What a spool holds from before is dropped.
create table erasures (
  digest text primary key,
  erased_at timestamptz not null
);
`;
