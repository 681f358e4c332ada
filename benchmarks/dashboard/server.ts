/* The web server, in a process of its own so that its memory can be read. */
import { once } from 'node:events';
import { createDiscordApi, createDiscordPort } from '@bleep/bot';
import { createCore, createLogger, openDatabase } from '@bleep/core';
import { startWeb, type WebOptions } from '@bleep/web';

export interface ServerSettings {
  databaseUrl: string;
  botToken: string;
  web: Omit<WebOptions, 'core'>;
}

export interface Memory {
  /** What survives a full collection, buffers included. */
  heldBytes: number;
  residentBytes: number;
}

const [{ databaseUrl, botToken, web }] = (await once(process, 'message')) as [ServerSettings];
const core = await createCore({
  database: await openDatabase({ url: databaseUrl, directory: '' }),
  discord: createDiscordPort(createDiscordApi({ token: botToken, discordUrl: web.discord.url })),
  secretKey: web.secretKey,
  logger: createLogger('warn'),
});
await startWeb({ ...web, core });

process.on('disconnect', () => process.exit());
process.on('message', () => {
  const residentBytes = process.memoryUsage.rss();
  // Twice, because buffers are given back one collection after they die.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.({ heldBytes: heapUsed + external, residentBytes } satisfies Memory);
});
process.send?.('ready');
