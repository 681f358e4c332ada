import { createHash, randomBytes } from 'node:crypto';
import { addHours } from 'date-fns';
import type { Context } from '../context';
import { RETENTION } from '../shared';
import { storable } from '../support/validate';
import type { OAuthTokens } from './oauth-port';
import { sealTokens } from './tokens';

export interface SessionUser {
  id: string;
  username: string;
  avatar: string | null;
}

export interface ListedGuild {
  id: string;
  name: string;
  icon: string | null;
}

export interface SessionRow extends SessionUser {
  selected_guild_id: string | null;
  /** Those that they manage. `admin` is for an owner or an Administrator. */
  guilds: (ListedGuild & { admin?: boolean })[];
  /** Their others that have moderator roles. They may hold none of those. */
  moderated: (ListedGuild & { moderator_roles: string[] })[];
  checked_at: Date | null;
  next_check_at: Date;
  claim: string | null;
}

const idOf = (token: string) => createHash('sha256').update(token).digest('hex');

/** Returns the secret that the browser keeps. */
export async function insertSession(context: Context, user: SessionUser, tokens: OAuthTokens) {
  const token = randomBytes(32).toString('base64url');
  const now = context.now();
  await context.sql`
    with account as (
      insert into accounts (user_id, username, avatar, sealed_tokens, next_check_at)
      values (${user.id}, ${storable(user.username)}, ${user.avatar}, ${sealTokens(context, user.id, tokens)}, ${now})
      on conflict (user_id) do update set username = excluded.username, avatar = excluded.avatar,
        sealed_tokens = excluded.sealed_tokens, next_check_at = excluded.next_check_at, claim = null
      returning user_id)
    insert into sessions (id, user_id, expires_at)
    select ${idOf(token)}, user_id, ${addHours(now, RETENTION.sessionDays * 24)}::timestamptz from account`;
  return token;
}

export async function readSession({ sql, now }: Context, token: string) {
  const sessionId = idOf(token);
  const [row] = await sql<SessionRow[]>`
    select user_id as id, username, avatar, guilds, checked_at, next_check_at, claim,
      (select g.id from guilds g where g.id = selected_guild_id and removed_at is null) as selected_guild_id,
      (select coalesce(jsonb_agg(listed || jsonb_build_object('moderator_roles', settings->'moderator_roles')), '[]')
        from jsonb_array_elements(member_guilds) listed join guilds g on g.id = listed->>'id'
        where removed_at is null and settings->'moderator_roles' <> '[]') as moderated
    from sessions join accounts using (user_id) where sessions.id = ${sessionId} and expires_at > ${now()}`;
  return row && { ...row, sessionId };
}

export async function saveSelection({ sql }: Context, token: string, guildId: string | null): Promise<void> {
  await sql`update sessions set selected_guild_id = ${guildId} where id = ${idOf(token)}`;
}

/** The person's tokens go with their last session. Returns the session's id, if there was one. */
export function deleteSession({ sql }: Context, token: string): Promise<string | undefined> {
  const id = idOf(token);
  return sql.begin(async (tx) => {
    // The lock lets a sign-in elsewhere finish first, so that its new session is seen below.
    const [account] = await tx<{ user_id: string }[]>`
      select user_id from accounts where user_id = (select user_id from sessions where id = ${id}) for update`;
    if (!account) return undefined;
    await tx`delete from sessions where id = ${id}`;
    await tx`
      delete from accounts a
      where user_id = ${account.user_id} and not exists (select from sessions where user_id = a.user_id)`;
    return id;
  });
}

/** Removes expired sessions, and the tokens of people who have none left. Returns how many sessions went. */
export async function pruneSessions({ sql, now }: Pick<Context, 'sql' | 'now'>): Promise<number> {
  const at = now();
  const expired = await sql`delete from sessions where expires_at <= ${at}`;
  // A sign-in that is under way has just moved next_check_at.
  await sql`
    delete from accounts a where next_check_at < ${at}::timestamptz - interval '1 minute'
      and not exists (select from sessions where user_id = a.user_id)`;
  return expired.count;
}
