const tally = (rows: string) => `
  insert into stats_outcomes as s
  select guild_id, grain, date_bin(grain, created_at, 'epoch'), severity, action, sum(step)
  from (${rows}) moved, unnest(array['15 minutes', '1 day']::interval[]) grain
  group by 1, 2, 3, 4, 5 having sum(step) <> 0 order by 1, 2, 3, 4, 5
  on conflict (guild_id, grain, bucket, severity, action) do update set violations = s.violations + excluded.violations;`;

export const policy = `
alter table guild_entries add column severity text;

-- A server that joins from now on is offered the presets.
alter table guilds add column offer_presets boolean not null default false;
alter table guilds alter column offer_presets set default true;

alter table strikes add column count integer not null default 1;
-- Null in older rows, which added one strike or none.
alter table violations add column strikes_added integer;

-- The punishments of a member's latest burst, by action: { action, minutes, until }.
-- The two older columns stay, for a process that has yet to be restarted.
alter table members add column holds jsonb not null default '{}';
update members set holds = (
  select jsonb_object_agg(action, jsonb_build_object('action', action, 'until', until))
  from (values ('timeout', timeout_hold), ('kick', kick_hold)) held (action, until) where until is not null)
where timeout_hold is not null or kick_hold is not null;

-- Kept by quarter hour and by UTC day: a range in any time zone is some quarters, then whole days.
create table stats_outcomes (
  guild_id text not null references guilds on delete cascade,
  grain interval not null,
  bucket timestamptz not null,
  severity text not null,
  action text not null,
  violations integer not null,
  primary key (guild_id, grain, bucket, severity, action)
);
${tally('select *, 1 as step from violations')}

create function tally_inserted_outcomes() returns trigger language plpgsql as $$
begin
  ${tally('select *, 1 as step from added')}
  return null;
end $$;

create function tally_updated_outcomes() returns trigger language plpgsql as $$
begin
  ${tally('select *, 1 as step from added union all select *, -1 from removed')}
  return null;
end $$;

-- Triggers fire in the order of their names. These come last on both events, so that writers cannot deadlock.
create trigger tally_inserted after insert on violations referencing new table as added
  for each statement execute function tally_inserted_outcomes();
create trigger tally_updated after update on violations referencing new table as added old table as removed
  for each statement execute function tally_updated_outcomes();
`;
