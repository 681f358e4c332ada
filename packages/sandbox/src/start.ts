import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { cdnRouter } from './cdn';
import type { Context } from './control/control';
import { intentBits, type PrivilegedIntent } from './control/faults';
import { bindControls, type Controls, controlRouter } from './control/router';
import { Gateway } from './gateway/gateway';
import { isLocalRequest } from './loopback';
import { renderPage } from './oauth/page';
import { oauthRouter } from './oauth/router';
import { restRouter } from './rest/router';
import { type RateLimits, Traffic } from './rest/traffic';
import { BOT_TOKEN, CLIENT_ID, CLIENT_SECRET } from './world/credentials';
import type { Exchange } from './world/model';
import { bitsOf, type PermissionName } from './world/permissions';
import { DEFAULT_BOT_PERMISSIONS, seed } from './world/seed';
import { keepState, readState } from './world/state-file';
import { World } from './world/world';

export interface SandboxOptions {
  /** On 127.0.0.1. The default, 0, takes a free one. */
  port?: number;
  /** The web app: sign-in may redirect there and nowhere else. Without it, anywhere on loopback. */
  webUrl?: string;
  /** The built chat page. */
  pageDirectory?: string;
  /** Where guilds, AutoMod rules and sign-ins are kept across restarts. Messages never are. */
  stateFile?: string;
  /** The bot's role in the seeded guilds, as names or a bit set. */
  botPermissions?: readonly PermissionName[] | bigint;
  /** What is switched on in the developer portal. Default: Message Content alone. */
  privilegedIntents?: readonly PrivilegedIntent[];
  /** Default: on, with 50 requests a second overall. */
  rateLimits?: RateLimits;
  /** Default: 3,000. */
  interactionDeadlineMs?: number;
  /** Of OAuth access tokens. Default: 7 days. */
  tokenLifetimeSeconds?: number;
  /** How many messages are kept, with a fifth as many requests and a quarter as many events. Default: 100,000. */
  historyLimit?: number;
  /** Called with each REST request and its answer. */
  onRequest?(exchange: Exchange): void;
}

export interface Sandbox extends Controls {
  url: string;
  cdnUrl: string;
  botToken: string;
  clientId: string;
  clientSecret: string;
  close(): Promise<void>;
}

function createWorld(options: SandboxOptions): World {
  const { botPermissions: granted = DEFAULT_BOT_PERMISSIONS, stateFile } = options;
  const botPermissions = typeof granted === 'bigint' ? granted : bitsOf(granted);
  const world = new World({
    webUrl: options.webUrl,
    botPermissions,
    allowedIntents: intentBits(options.privilegedIntents ?? ['MessageContent']),
    interactionDeadlineMs: options.interactionDeadlineMs ?? 3000,
    tokenLifetimeSeconds: options.tokenLifetimeSeconds ?? 604_800,
    historyLimit: options.historyLimit ?? 100_000,
    renameWindowSeconds: 600,
  });
  const saved = stateFile ? readState(stateFile) : undefined;
  const { users, guilds } = saved ?? seed(botPermissions);
  for (const user of users) world.users.set(user.id, user);
  for (const guild of guilds) world.addGuild(guild);
  world.grants = saved?.grants ?? [];
  if (options.onRequest) world.on('exchange', options.onRequest);
  return world;
}

function createApp(context: Context, pageDirectory: string | undefined) {
  const { world, gateway, traffic } = context;
  const app = express().disable('x-powered-by').disable('etag').set('query parser', 'simple');
  app.use((request, response, next) => {
    response.set({ 'X-Content-Type-Options': 'nosniff', 'X-Frame-Options': 'DENY' });
    if (isLocalRequest(request)) next();
    else
      response
        .status(403)
        .json({ error: 'The sandbox answers only requests made on this computer, to 127.0.0.1.' });
  });
  app.use(oauthRouter(world, traffic));
  app.use('/api/v10', restRouter(world, gateway, traffic));
  app.use('/api', (_request, response) =>
    response.status(400).json({ code: 50041, message: 'Invalid API version' }),
  );
  app.use('/control', controlRouter(context));
  app.use('/cdn', cdnRouter(world));
  app.get('/channels/:guild/:channel/:message', ({ params: { guild, channel } }, response) =>
    response.redirect(`/?${new URLSearchParams({ guild, channel })}`),
  );
  if (pageDirectory) app.use(express.static(pageDirectory));
  app.get('/', (_request, response) => {
    response.send(renderPage('The chat page is not built', 'Run npm run build, then start again.'));
  });
  return app;
}

/** Starts a local Discord: REST, gateway, OAuth, CDN, a chat page, and controls to play its people. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const world = createWorld(options);
  const traffic = new Traffic(options.rateLimits ?? true);
  const gateway = new Gateway(world, traffic);
  const context = { world, gateway, traffic };
  // Idle connections stay open: closing one just as a busy client reuses it would look like a fault.
  const server = createServer({ keepAliveTimeout: 0 }, createApp(context, options.pageDirectory));
  server.on('upgrade', (request, stream, head) => {
    if (isLocalRequest(request)) gateway.upgrade(request, stream, head);
    else
      stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  world.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const flush = options.stateFile ? keepState(world, options.stateFile) : undefined;
  return {
    ...bindControls(context),
    url: world.url,
    cdnUrl: `${world.url}/cdn`,
    botToken: BOT_TOKEN,
    clientId: CLIENT_ID,
    clientSecret: CLIENT_SECRET,
    async close() {
      flush?.();
      gateway.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
