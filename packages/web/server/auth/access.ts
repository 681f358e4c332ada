import {
  type Actor,
  type Core,
  type DashboardRight,
  type OpenGuild,
  PRODUCT_NAME,
  type Session,
  type Sessions,
  type SessionUser,
  within,
} from '@bleep/core';
import { DATABASE_AWAY, HttpError } from '../failure';
import type { Cookies } from './cookies';

/** A database that has gone silent would otherwise hold the request until TCP gives up. */
const LOOK_UP_MS = 8_000;
const PUBLIC_PAGE_MS = 1_000;
const LATE = Symbol('late');

export interface GuildAccess {
  user: SessionUser;
  guild: OpenGuild;
  /** For core, which decides what they may do and see. */
  actor: Actor;
}

export async function openGuild(session: Session, guildId: unknown): Promise<OpenGuild> {
  const guild = await session.findGuild(guildId);
  if (guild) return guild;
  throw new HttpError(
    'forbidden',
    'You need the Manage Server permission or a moderator role in that server.',
  );
}

export function requireRight(held: DashboardRight, needed: DashboardRight): void {
  if (held !== 'manager' && needed === 'manager')
    throw new HttpError(
      'forbidden',
      'That needs the Manage Server permission. A moderator role is not enough.',
    );
}

async function withTimeout<T>(work: Promise<T>): Promise<T> {
  const result = await within(LOOK_UP_MS, work, LATE);
  if (result === LATE) throw new HttpError('unavailable', DATABASE_AWAY);
  return result;
}

/** The one guard behind loaders, actions, API routes and sockets. Make one a request: it remembers its answer. */
export function createAccess(core: Core, sessions: Sessions, cookies: Cookies, cookieHeader?: string) {
  const readToken = () => cookies.readToken(cookieHeader);
  let found: Promise<Session | undefined> | undefined;

  async function requireSession(): Promise<Session> {
    found ??= readToken().then((token) => (token ? withTimeout(sessions.find(token)) : undefined));
    const session = await found;
    if (!session) throw new HttpError('signed_out', 'Sign in first.');
    return session;
  }

  /** Admits moderators too. An operation's `access` and the dashboard's `TABS_FOR` say what is theirs. */
  async function requireGuild(guildId: unknown, { needsBot = true } = {}): Promise<GuildAccess> {
    const session = await requireSession();
    const guild = await openGuild(session, guildId);
    if (needsBot && !(await core.guilds.withBot([guild.id])).size) {
      throw new HttpError('bot_absent', `${PRODUCT_NAME} is not in that server. Add it first.`);
    }
    return { user: session.user, guild, actor: await session.actorIn(guild.id, needsBot) };
  }

  return {
    requireSession,
    requireGuild,
    rememberLink: cookies.writeLink,
    hasLink: async () => Boolean(await cookies.readLink(cookieHeader)),

    /** For public pages, which must render without the database and without Discord. */
    async isSignedIn(): Promise<boolean> {
      const token = await readToken();
      if (!token) return false;
      return within(PUBLIC_PAGE_MS, sessions.exists(token), false).catch(() => false);
    },

    async select(guildId: string | null): Promise<void> {
      await (guildId === null ? requireSession() : requireGuild(guildId));
      await sessions.select((await readToken()) ?? '', guildId);
      found = undefined;
    },

    /** Returns the id of the session that ended, if there was one. */
    async end(): Promise<string | undefined> {
      const token = await readToken();
      return token && withTimeout(sessions.end(token));
    },
  };
}

export type Access = ReturnType<typeof createAccess>;
export type AccessOf = (request: { headers: { cookie?: string } }) => Access;
