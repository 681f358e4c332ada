import { randomUUID } from 'node:crypto';
import type { Context } from '../context';
import { hasPermission, managesGuild } from '../shared';
import { storable } from '../support/validate';
import { type OAuthPort, OAuthUnavailable, type UserGuild } from './oauth-port';
import { openTokens, sealTokens } from './tokens';

/** Discord is asked again this long after its last answer. */
const RECHECK_MS = 20_000;
const RETRY_MS = 1_500;
/** Outlasts the requests of one check. After it, the claim of a process that died can be taken over. */
const CLAIM_MS = 25_000;

const toJson = (guilds: UserGuild[]) =>
  JSON.stringify(
    guilds.map(({ id, name, icon, owner, permissions }) => ({
      id,
      name: storable(name),
      icon,
      admin: owner || hasPermission(BigInt(permissions), 'Administrator'),
    })),
  );

/**
 * Asks Discord which guilds a person is in and manages, and stores the answer for every process. The claim lets one
 * process ask at a time, because a refresh token works only once. It is a column and not a lock: a transaction
 * left open during a request would stall the embedded database's only connection.
 */
export async function checkRights(context: Context, oauth: OAuthPort, userId: string): Promise<void> {
  const { sql, now, logger } = context;
  const claim = randomUUID();
  const askedAt = now();
  const later = (ms: number) => new Date(+now() + ms);
  const claimed = () => sql`user_id = ${userId} and claim = ${claim}`;

  async function ask(sealed: string) {
    const tokens = openTokens(context, userId, sealed);
    if (!tokens) return 'refused';
    if (+now() < tokens.renewAt) {
      const guilds = await oauth.fetchGuilds(tokens.accessToken);
      if (guilds !== 'refused') return guilds;
    }
    const renewed = await oauth.refresh(tokens.refreshToken);
    if (renewed === 'refused') return renewed;
    // At once: the old pair is spent, whatever becomes of the next request.
    await sql`update accounts set sealed_tokens = ${sealTokens(context, userId, renewed)} where ${claimed()}`;
    return oauth.fetchGuilds(renewed.accessToken);
  }

  const [account] = await sql<{ sealed_tokens: string }[]>`
    update accounts set claim = ${claim}, next_check_at = ${later(CLAIM_MS)}
    where user_id = ${userId} and next_check_at <= ${askedAt} returning sealed_tokens`;
  if (!account) return;

  try {
    const answer = await ask(account.sealed_tokens);
    if (answer === 'refused') {
      await sql`delete from accounts where ${claimed()}`;
      return;
    }
    await sql`
      update accounts set guilds = ${toJson(answer.filter(managesGuild))}::text::jsonb, checked_at = ${askedAt},
        member_guilds = (
          select coalesce(jsonb_agg(listed), '[]')
          from jsonb_array_elements(${toJson(answer.filter((guild) => !managesGuild(guild)))}::text::jsonb) listed
          where listed->>'id' in (select id from guilds)),
        next_check_at = ${later(RECHECK_MS)}, claim = null
      where ${claimed()}`;
  } catch (err) {
    if (!(err instanceof OAuthUnavailable)) throw err;
    logger.warn({ err, userId }, 'Discord did not say which servers a signed-in person manages');
    await sql`
      update accounts set next_check_at = ${later(err.retryAfterMs ?? RETRY_MS)}, claim = null where ${claimed()}`;
  }
}
