export const discordState = `
-- The channels that Discord hides from the bot. Only the gateway tells of them, and web processes have none.
alter table guilds add column hidden_channels jsonb not null default '[]';

-- What the bot last put into its AutoMod rule. Anything else in the rule is an admin's.
alter table guilds add column automod_written jsonb;

-- The apps and webhooks that have posted in a guild, from which an admin picks those to exempt.
create table guild_apps (
  guild_id text not null references guilds on delete cascade,
  id text not null,
  kind text not null,
  name text not null,
  channel_id text not null,
  seen_at timestamptz not null,
  primary key (guild_id, id)
);

create index violations_deferred on violations (id) where steps @> '[{"outcome":"deferred"}]';
`;
