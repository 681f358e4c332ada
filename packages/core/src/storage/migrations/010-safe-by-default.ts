export const safeByDefault = `
-- The threads in the log. Discord lists none that is archived, and its channel says who may see its entries.
create table log_threads (
  guild_id text not null references guilds on delete cascade,
  id text not null,
  parent_id text not null,
  type integer not null,
  primary key (guild_id, id)
);

-- Members whose roles spared them when they were last seen, for the catch-up. The level 'off' is an exemption.
create table exempt_members (
  guild_id text not null references guilds on delete cascade,
  user_id text not null,
  level text not null,
  seen_at timestamptz not null,
  -- When they were first seen without it.
  ended_at timestamptz,
  primary key (guild_id, user_id, level)
);

-- How many texts went unread, by the hour.
create table unread_texts (
  guild_id text not null references guilds on delete cascade,
  hour timestamptz not null,
  channel_id text not null,
  user_id text not null,
  reason text not null,
  -- Null for an app or a webhook.
  username text,
  count integer not null,
  primary key (guild_id, hour, channel_id, user_id, reason)
);

-- What an edit brought that was listed already, as [{ list, repeated }]. Undoing an earlier edit must leave those.
alter table config_history add column repeats jsonb not null default '[]', add column undone_at timestamptz;
`;
