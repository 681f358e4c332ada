export const sessions = `
-- One row a person, however many browsers they use: Discord rotates and rate-limits an authorisation as a whole.
create table accounts (
  user_id text primary key,
  username text not null,
  avatar text,
  sealed_tokens text not null,
  -- The guilds that they managed when Discord was last asked, at checked_at.
  guilds jsonb not null default '[]',
  checked_at timestamptz,
  next_check_at timestamptz not null,
  -- Set while one process is asking Discord. Only its holder may store the answer.
  claim uuid
);

create table sessions (
  -- The SHA-256 of the cookie's value, so that a copy of the database signs nobody in.
  id text primary key,
  user_id text not null references accounts on delete cascade,
  selected_guild_id text,
  expires_at timestamptz not null
);
create index on sessions (user_id);
`;
