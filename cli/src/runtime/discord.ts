import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from '@bleep/core';
import type { Config } from '../config/config';
import { SANDBOX_PAGE } from './built';
import type { Lifecycle } from './lifecycle';

/** Which Discord this process talks to. Past this point nothing can tell the sandbox from the real one. */
export interface Discord {
  url: string;
  cdnUrl: string;
  token: string;
  clientId: string;
  clientSecret: string;
  membersIntent: boolean;
  /** Where that Discord sends people back to after they sign in. */
  publicUrl: string;
}

/** `loadConfig` has already required those that the process's role uses. */
export function configuredDiscord({ env }: Config): Discord {
  return {
    url: env.DISCORD_URL,
    cdnUrl: env.DISCORD_CDN_URL,
    token: env.DISCORD_TOKEN ?? '',
    clientId: env.DISCORD_CLIENT_ID ?? '',
    clientSecret: env.DISCORD_CLIENT_SECRET ?? '',
    membersIntent: env.DISCORD_MEMBERS_INTENT,
    publicUrl: env.PUBLIC_URL ?? '',
  };
}

/** For a command that calls Discord: without a token, the sandbox of a `bleep start` that is running. */
export async function findDiscord(config: Config): Promise<Pick<Discord, 'url' | 'token'>> {
  if (!config.sandbox) return configuredDiscord(config);
  const { BOT_TOKEN } = await import('@bleep/sandbox');
  return { token: BOT_TOKEN, url: `http://127.0.0.1:${config.sandboxPort}` };
}

export async function startLocalDiscord(config: Config, { onStop }: Lifecycle): Promise<Discord> {
  const { startSandbox } = await import('@bleep/sandbox');
  const publicUrl = `http://127.0.0.1:${config.env.PORT}`;
  await mkdir(config.dataDirectory, { recursive: true, mode: 0o700 });
  const sandbox = await startSandbox({
    port: config.sandboxPort,
    webUrl: publicUrl,
    privilegedIntents: ['MessageContent', 'GuildMembers'],
    pageDirectory: SANDBOX_PAGE,
    stateFile: join(config.dataDirectory, 'discord.json'),
    // It shares the product's memory.
    historyLimit: 20_000,
  }).catch((error: Error) => {
    // The sandbox knows nothing of core, but says in one sentence why it cannot start.
    throw new SetupError(error.message, { cause: error });
  });
  onStop(() => sandbox.close());
  const { url, cdnUrl, botToken, clientId, clientSecret } = sandbox;
  return { url, cdnUrl, token: botToken, clientId, clientSecret, membersIntent: true, publicUrl };
}
