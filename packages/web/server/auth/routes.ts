import { isOutage, OAuthUnavailable, type Sessions } from '@bleep/core';
import { type Request as ExpressRequest, type Response as ExpressResponse, Router } from 'express';
import { Authenticator } from 'remix-auth';
import { HttpError, handler } from '../failure';
import type { WebOptions } from '../options';
import type { AccessOf } from './access';
import type { Cookies } from './cookies';
import { ClientRefused, type DiscordOAuth } from './discord-oauth';
import { canonicalStart, originalCallback } from './hosts';
import { CALLBACK_PATH, type Grant, SignInStrategy } from './strategy';

export type SignInProblem = 'denied' | 'expired' | 'discord' | 'setup' | 'database';

interface Parts {
  oauth: DiscordOAuth;
  sessions: Sessions;
  cookies: Cookies;
  accessOf: AccessOf;
}

const addressOf = (request: ExpressRequest) => new URL(`http://${request.hostname}${request.originalUrl}`);

function problemOf(error: unknown): SignInProblem {
  const cause = error instanceof Error ? error.cause : undefined;
  if (cause instanceof ClientRefused) return 'setup';
  return cause instanceof OAuthUnavailable ? 'discord' : 'expired';
}

export function authRoutes(options: WebOptions, { oauth, sessions, cookies, accessOf }: Parts) {
  const publicUrl = new URL(options.publicUrl);

  function authenticate(request: ExpressRequest): Promise<Grant> {
    const address = addressOf(request);
    const headers = { Cookie: request.headers.cookie ?? '' };
    return new Authenticator<Grant>(cookies.signIn, { throwOnError: true })
      .use(new SignInStrategy(options, oauth, address.hostname))
      .authenticate('discord', new Request(address, { headers }));
  }

  async function endSession(request: ExpressRequest) {
    const ended = await accessOf(request).end();
    if (ended) await options.core.bus.publish({ type: 'session_ended', sessionId: ended });
  }

  async function start(request: ExpressRequest, response: ExpressResponse) {
    const elsewhere = canonicalStart(publicUrl, addressOf(request));
    if (elsewhere) return response.redirect(elsewhere);
    // The library leaves for Discord by throwing the redirect.
    const thrown = await authenticate(request).catch((error: unknown) => error);
    if (!(thrown instanceof Response)) throw thrown;
    response.append('Set-Cookie', thrown.headers.getSetCookie());
    response.redirect(thrown.headers.get('Location') ?? '/');
  }

  async function signIn(
    request: ExpressRequest,
    response: ExpressResponse,
  ): Promise<SignInProblem | undefined> {
    const { error } = request.query;
    if (error) return error === 'access_denied' ? 'denied' : 'discord';
    let grant: Grant;
    try {
      grant = await authenticate(request);
    } catch (err) {
      const problem = problemOf(err);
      options.core.logger[problem === 'expired' ? 'debug' : 'warn']({ err }, 'A sign-in failed');
      return problem;
    }
    response.append('Set-Cookie', await cookies.signIn.destroySession(await cookies.signIn.getSession()));
    try {
      // Always a new session, so that a cookie planted before sign-in is worth nothing after it.
      await endSession(request);
      response.append('Set-Cookie', await cookies.writeToken(await sessions.start(grant.user, grant.tokens)));
    } catch (err) {
      if (isOutage(err) || err instanceof HttpError) return 'database';
      throw err;
    }
    return undefined;
  }

  async function finish(request: ExpressRequest, response: ExpressResponse) {
    const elsewhere = originalCallback(publicUrl, addressOf(request));
    if (elsewhere) return response.redirect(elsewhere);
    const problem = await signIn(request, response);
    if (problem) return response.redirect(`/auth/failed?reason=${problem}`);
    const link = await cookies.readLink(request.headers.cookie);
    if (link) response.append('Set-Cookie', await cookies.clearLink());
    response.redirect(link ? `/dashboard?${link}` : '/servers');
  }

  async function whoAmI(request: ExpressRequest, response: ExpressResponse) {
    const { user, listGuilds } = await accessOf(request).requireSession();
    const guilds = (await listGuilds()).map(({ access, ...guild }) =>
      access === 'moderator' ? { ...guild, moderator: true } : guild,
    );
    response.json({ user, guilds });
  }

  async function logOut(request: ExpressRequest, response: ExpressResponse) {
    // First, so that a shared computer is left signed out even while the database is away.
    response.append('Set-Cookie', await cookies.clearToken());
    if (!request.is(['urlencoded', 'multipart']) && request.accepts('json', 'html') !== 'html') {
      await endSession(request);
      return response.json({ success: true });
    }
    await endSession(request).catch((err) => options.core.logger.warn({ err }, 'A logout was not saved'));
    response.redirect(303, '/');
  }

  // Exact paths only: the library tells the start from the callback by comparing them.
  return Router({ strict: true, caseSensitive: true })
    .get('/auth/discord', handler(start))
    .get(CALLBACK_PATH, handler(finish))
    .get('/auth/user', handler(whoAmI))
    .post('/auth/logout', handler(logOut));
}
