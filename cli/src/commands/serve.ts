import { createServer } from 'node:http';
import { join } from 'node:path';
import {
  backupFolder,
  type Core,
  createCore,
  type Database,
  type Logger,
  type Shards,
  scheduleBackups,
} from '@bleep/core';
import { BUILD } from '../build';
import { type Config, loadConfig } from '../config/config';
import { checkSecretKey, loadSecretKey, readSecretKey, secretKeyFile } from '../config/secret-key';
import { parseShards } from '../config/shards';
import { openForServing } from '../data/open';
import { serveTasks } from '../data/running-process';
import { createOperations, type Operations } from '../operations/handler';
import type { ProcessState } from '../operations/metrics';
import { addressesOf } from '../runtime/addresses';
import { announce } from '../runtime/announce';
import { WEB_BUILD } from '../runtime/built';
import { configuredDiscord, type Discord, startLocalDiscord } from '../runtime/discord';
import { type Lifecycle, runUntilStopped } from '../runtime/lifecycle';
import { createProcessLogger } from '../runtime/logger';
import { BUILT_PARTS, type Parts } from '../runtime/parts';
import { type Address, explainingPort, listen, requireFreePort } from '../runtime/ports';

type ServingRole = 'start' | 'web' | 'bot';

function webOptions(
  { env }: Config,
  core: Core,
  discord: Discord,
  secretKey: string,
  operations: Operations,
) {
  const { url, cdnUrl, clientId, clientSecret, publicUrl } = discord;
  return {
    core,
    host: env.HOST,
    port: env.PORT,
    publicUrl,
    secretKey,
    discord: { url, cdnUrl, clientId, clientSecret },
    trustProxy: env.TRUST_PROXY,
    privacyContact: env.PRIVACY_CONTACT,
    links: {
      community: env.COMMUNITY_URL,
      status: env.STATUS_URL,
      feedback: env.FEEDBACK_URL,
      source: env.SOURCE_URL,
    },
    buildDirectory: WEB_BUILD,
    operations,
  };
}

/** A bot process has no web app, but still has health and metrics to report. */
async function serveOperationsAlone(address: Address, operations: Operations, { onStop }: Lifecycle) {
  const server = createServer((request, response) =>
    operations(request, response, () => response.writeHead(404).end()),
  );
  await listen(server, address);
  onStop(() => server.close().closeAllConnections());
}

async function keyFor(config: Config, database: Database, logger: Logger): Promise<string> {
  const warning = await checkSecretKey(config, database);
  if (warning) logger.warn(warning);
  const isNew = readSecretKey(config) === undefined;
  const key = loadSecretKey(config);
  if (isNew && !config.sandbox)
    logger.info({ path: secretKeyFile(config) }, 'Made a secret key. Keep a copy of it');
  return key;
}

async function start(
  role: ServingRole,
  config: Config,
  shards: Shards | undefined,
  logger: Logger,
  lifecycle: Lifecycle,
  parts: Parts,
) {
  const { env } = config;
  const { onStop } = lifecycle;
  const addresses = addressesOf(role, config);
  for (const address of addresses) await requireFreePort(address);

  // The embedded database starts in its own process while the slow imports load here. It comes first because
  // its lock also guards the key and the sandbox's state.
  const opening = openForServing(config, logger);
  // The imports hold the event loop, on a busy machine for longer than PostgreSQL is given to connect.
  if (config.database.url) await opening;
  const [database, { createDiscordApi, createDiscordPort, startBot }, webApp] = await Promise.all([
    opening,
    parts.bot(),
    role !== 'bot' && parts.web(),
  ]);
  onStop(() => database.close());
  database.restartWhenFrozen?.();
  const secretKey = await keyFor(config, database, logger);
  // A backup must not depend on a key file that could be lost while this runs.
  const withKey = { ...config, env: { ...env, SECRET_KEY: secretKey } };
  if (database.kind === 'embedded') onStop(await serveTasks(withKey, database));

  const discord = config.sandbox ? await startLocalDiscord(config, lifecycle) : configuredDiscord(config);
  const { token, url: discordUrl, publicUrl } = discord;
  const api = createDiscordApi({
    token,
    discordUrl,
    requestsPerSecond: env.DISCORD_REQUESTS_PER_SECOND,
    redisUrl: env.REDIS_URL,
    share: shards && shards.ids.length / shards.total,
  });
  onStop(api.close);
  const port = createDiscordPort(api);
  const spoolFolder = role === 'web' ? undefined : join(config.dataDirectory, 'spool');
  const core = await createCore({
    database,
    discord: port,
    secretKey,
    redisUrl: env.REDIS_URL,
    spoolFolder,
    logger,
  });
  api.onWait(core.status.noteWait);
  onStop(() => core.close());
  const backups =
    database.kind === 'embedded' ? scheduleBackups(database, backupFolder(config), core) : undefined;
  onStop(() => backups?.stop());

  const state: ProcessState = {
    draining: false,
    invalidRequests: api.invalidRequests,
    bot: role === 'web' ? undefined : () => 'connecting',
  };
  const operations = createOperations(core, state, env.METRICS_TOKEN);
  if (webApp) {
    const address = { host: env.HOST, port: env.PORT, variable: 'PORT' };
    const options = webOptions(config, core, discord, secretKey, operations);
    const web = await explainingPort(address, webApp.startWeb(options));
    onStop(() => web.stop());
  } else if (addresses[0]) {
    await serveOperationsAlone(addresses[0], operations, lifecycle);
  }

  if (role !== 'web') {
    const bot = await startBot({
      core,
      api,
      cdnUrl: discord.cdnUrl,
      publicUrl,
      shards,
      membersIntent: discord.membersIntent,
      feedbackChannelId: env.FEEDBACK_CHANNEL_ID,
      allowedGuildIds: env.ALLOWED_SERVERS,
      build: BUILD,
      onFatal: lifecycle.fail,
    });
    onStop(() => bot.stop());
    state.bot = bot.state;
  }
  onStop(() => {
    state.draining = true;
  });

  core.jobs.start();
  backups?.start();
  announce(role, config, discord, logger);
}

/** `bleep start`, `bleep web` and `bleep bot`. Settles when the process has stopped. */
export async function serve(role: ServingRole, shardsText?: string, parts = BUILT_PARTS): Promise<void> {
  const shards = shardsText === undefined ? undefined : parseShards(shardsText);
  const config = loadConfig(role);
  const logger = await createProcessLogger(config);
  for (const warning of config.warnings) logger.warn(warning);
  await runUntilStopped(logger, (lifecycle) => start(role, config, shards, logger, lifecycle, parts));
}
