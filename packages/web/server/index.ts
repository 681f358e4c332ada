import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { constants } from 'node:zlib';
import { within } from '@bleep/core';
import compression from 'compression';
import express, { type ErrorRequestHandler } from 'express';
import { apiRouter } from './api/router';
import { type AccessOf, createAccess } from './auth/access';
import { createCookies } from './auth/cookies';
import { createDiscordOAuth } from './auth/discord-oauth';
import { authRoutes } from './auth/routes';
import { explain, sendFailure } from './failure';
import { startLiveFeed } from './live/feed';
import { createRunner } from './operations/runner';
import type { WebOptions } from './options';
import { remixPages, staticFiles } from './pages';
import { securityHeaders } from './security/headers';
import { limitForms, limitRate } from './security/limits';
import { refuseBrokenHost, refuseCrossOriginWrites } from './security/origin';

export type { WebOptions };

const DRAIN_MS = 5_000;
/** Longer than the usual minute of proxies, which answer 502 when a connection closes as they reuse it. */
const KEEP_ALIVE_MS = 75_000;

/** Serves the pages, the JSON API and the live socket on one port. */
export async function startWeb(options: WebOptions): Promise<{ port: number; stop(): Promise<void> }> {
  const { core } = options;
  const oauth = createDiscordOAuth(options);
  const sessions = core.sessions(oauth);
  const cookies = createCookies(options);
  const accessOf: AccessOf = (request) => createAccess(core, sessions, cookies, request.headers.cookie);
  const runnerOf = createRunner(core, accessOf);
  const pages = await remixPages(options, accessOf, runnerOf);

  const app = express()
    .disable('x-powered-by')
    .disable('etag')
    .set('query parser', 'simple')
    .set('trust proxy', options.trustProxy ?? false);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, app);
  const live = startLiveFeed(server, options, accessOf);

  const answerFailure: ErrorRequestHandler = (error, request, response, _next) => {
    const failure = explain(core, error);
    // Cutting the connection is the only way left to say that a download is incomplete.
    if (response.headersSent) response.destroy();
    else sendFailure(request, response, failure);
  };

  if (options.operations) app.use(options.operations);
  app.use(securityHeaders(options), compression());
  // At its default of 4, Brotli makes our scripts no smaller than gzip does. Exports stay at 4, which needs less memory.
  app.use('/assets', compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } }));
  app.use(staticFiles(options));
  app.use(refuseBrokenHost, limitRate('requests'), refuseCrossOriginWrites(new URL(options.publicUrl)));
  app.use((_request, response, next) => {
    // Pages hold a nonce, and most of the rest belongs to one person.
    response.set('Cache-Control', 'no-store');
    next();
  });
  app.use('/auth/discord', limitRate('sign-in requests'));
  app.use(authRoutes(options, { oauth, sessions, cookies, accessOf }));
  app.use('/api', apiRouter(runnerOf));
  app.use(limitForms, pages, answerFailure);

  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    live.close();
    throw error;
  }

  return {
    port: (server.address() as AddressInfo).port,

    /** Lets requests under way finish, for a few seconds at most. */
    async stop() {
      live.close();
      const closed = new Promise((resolve) => server.close(resolve));
      // A kept-alive connection stays open after its last response unless it is closed from here.
      const idleCloser = setInterval(() => server.closeIdleConnections(), 50);
      await within(DRAIN_MS, closed, undefined);
      clearInterval(idleCloser);
      server.closeAllConnections();
    },
  };
}
