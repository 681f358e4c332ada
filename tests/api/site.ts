import { fileURLToPath } from 'node:url';
import { createDiscordApi, createDiscordPort, startBot } from '@bleep/bot';
import { createCore, createLogger } from '@bleep/core';
import { openTestDatabase } from '@bleep/core/testing';
import { startSandbox } from '@bleep/sandbox';
import { startWeb } from '@bleep/web';
import { expect, vi } from 'vitest';
import { freePort } from '../support/services';
import { SECRET_KEY as secretKey } from '../support/stack';
import { createWebClient } from '../support/web-client';

export const BUILD = fileURLToPath(new URL('../../packages/web/build', import.meta.url));

/** The sandbox, a bot and a web server, on a clock that a test can move forward. */
export async function startSite({ database: given, redisUrl } = {}) {
  const closers = [];
  const keep = (resource, close = 'close') => {
    closers.unshift(() => resource[close]());
    return resource;
  };
  const database = given ?? keep(await openTestDatabase());
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const sandbox = keep(await startSandbox({ webUrl: url, rateLimits: false }));
  const { clientId, clientSecret, cdnUrl, botToken: token } = sandbox;
  const logLines = [];
  const logger = createLogger('debug', { write: (line) => logLines.push(line) });
  let ahead = 0;

  const api = createDiscordApi({ token, discordUrl: sandbox.url, requestsPerSecond: 10_000 });

  /** Each one stands for a process. */
  async function addCore() {
    const discord = createDiscordPort(api);
    const now = () => new Date(Date.now() + ahead);
    return keep(await createCore({ database, discord, secretKey, redisUrl, logger, now }));
  }

  async function addWeb(options = {}) {
    const web = await startWeb({
      host: '127.0.0.1',
      port: 0,
      publicUrl: url,
      secretKey,
      discord: { url: sandbox.url, cdnUrl, clientId, clientSecret },
      links: {},
      buildDirectory: BUILD,
      ...options,
      core: options.core ?? (await addCore()),
    });
    return { ...keep(web, 'stop'), url: `http://127.0.0.1:${web.port}` };
  }

  const core = await addCore();
  keep(await startBot({ core, api, publicUrl: url }), 'stop');
  await addWeb({ port, core: redisUrl ? undefined : core });
  const [guildId, otherGuildId, botlessGuildId] = sandbox.state().guilds.map(({ id }) => id);
  await vi.waitUntil(async () => (await core.guilds.withBot([guildId, otherGuildId])).size === 2, 30_000);

  return {
    url,
    sandbox,
    core,
    sql: database.sql,
    guildId,
    otherGuildId,
    botlessGuildId,
    /** The first guild's part of the API. */
    api: `/api/guild/${guildId}`,
    logLines,
    addWeb,
    advance(seconds) {
      ahead += seconds * 1000;
    },

    /** Signed in as `person`, or signed out without one. */
    async client(person) {
      const client = createWebClient(url);
      if (person) expect((await client.signIn(person)).pathname).toBe('/servers');
      return client;
    },

    /** Swears in chat, and returns the finished log entry. */
    async swear(content = 'oh fuck', author = 'member') {
      const logged = new Promise((resolve) => {
        const stop = core.bus.on('violation_logged', ({ entry }) => {
          stop();
          resolve(entry);
        });
      });
      sandbox.sendMessage({ author, content });
      return logged;
    },

    async close() {
      for (const close of closers) await close();
    },
  };
}
