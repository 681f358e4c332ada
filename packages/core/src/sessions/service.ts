import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context';
import { Refusal, within } from '../shared';
import { createGuildAccess, type GuildAccess } from './guild-access';
import type { OAuthPort, OAuthTokens } from './oauth-port';
import { checkRights } from './rights';
import { deleteSession, insertSession, readSession, type SessionUser, saveSelection } from './store';

/** No answer of Discord's is used after this. The rest of the promised minute is for open sockets to notice. */
const RIGHTS_TRUSTED_MS = 50_000;
/** How long a request waits for a newer answer before it is told to try again. */
const MAX_WAIT_MS = 4_000;
const POLL_MS = 50;

export interface Session extends GuildAccess {
  /** Names the session without being able to open it. */
  id: string;
  user: SessionUser;
  /** Null also when it has lost the bot. A moderator's right to it is still to be checked. */
  selectedGuildId: string | null;
  /** When what is known of their rights stops being evidence. */
  trustedUntil: Date;
}

/** Dashboard sign-ins. `token` is the secret in the browser's cookie. */
export function createSessions(context: Context, oauth: OAuthPort) {
  const { now, logger } = context;

  const accessOf = createGuildAccess(context);

  const check = (userId: string) =>
    checkRights(context, oauth, userId).catch((err) => logger.warn({ err, userId }, 'A rights check failed'));

  /** Undefined when signed out. Refuses when Discord has been silent for too long to know the rights. */
  async function find(token: string): Promise<Session | undefined> {
    const deadline = performance.now() + MAX_WAIT_MS;
    for (;;) {
      const row = await readSession(context, token);
      if (!row) return undefined;
      const { id, username, avatar, guilds, moderated } = row;
      const dueIn = +row.next_check_at - +now();
      const checking = dueIn <= 0 ? check(id) : undefined;

      const trustedUntil = new Date(+(row.checked_at ?? 0) + RIGHTS_TRUSTED_MS);
      if (now() < trustedUntil) {
        const selectedGuildId =
          [...guilds, ...moderated].find((guild) => guild.id === row.selected_guild_id)?.id ?? null;
        return {
          id: row.sessionId,
          user: { id, username, avatar },
          selectedGuildId,
          trustedUntil,
          ...accessOf(row),
        };
      }

      const left = deadline - performance.now();
      // Worth waiting for: another process's check, or a short rate limit.
      if (left <= 0 || (!row.claim && dueIn > Math.min(left, MAX_WAIT_MS / 2))) {
        throw new Refusal(
          'unavailable',
          'Discord is not answering, so your permissions cannot be checked. You are still signed in: try again in a moment.',
        );
      }
      await (checking ? within(left, checking, undefined) : sleep(POLL_MS));
    }
  }

  return {
    find,

    /** Returns the new session's token. */
    async start(user: SessionUser, tokens: OAuthTokens): Promise<string> {
      const token = await insertSession(context, user, tokens);
      // Signing in again is how people expect to pick up a right that they were just given.
      await within(MAX_WAIT_MS, check(user.id), undefined);
      return token;
    },

    /** Asks the database alone. */
    exists: async (token: string) => (await readSession(context, token)) !== undefined,

    select: (token: string, guildId: string | null) => saveSelection(context, token, guildId),

    /** Discord is not told: revoking one token would end the person's sign-ins on other devices too. */
    end: (token: string) => deleteSession(context, token),
  };
}

export type Sessions = ReturnType<typeof createSessions>;
