export const namedLists = `
-- [{ id, name, only_channels, except_channels, except_roles }]
alter table guilds add column lists jsonb not null default '[]';

-- Empty for the main list, and for the exempt channels and bypass roles.
alter table guild_entries add column list_id text not null default '';
alter table guild_entries drop constraint guild_entries_pkey, add primary key (guild_id, list_id, list, value);

-- The names of the named lists that matched.
alter table violations add column lists text[];

-- The replay that is running in a server. Its process renews the row, and one that is not renewed counts as gone.
create table replays (
  guild_id text primary key references guilds on delete cascade,
  run uuid not null,
  messages integer not null default 0,
  is_cancelled boolean not null default false,
  expires_at timestamptz not null
);
`;
