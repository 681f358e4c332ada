import { PassThrough } from 'node:stream';
import { json } from 'node:stream/consumers';
import { createLogger, DEFAULT_CONFIG, describeWait, type GuildConfig, SetupError } from '@bleep/core';
import type { Config } from '../config/config';
import { runTask } from '../data/run-task';
import { findDiscord } from '../runtime/discord';
import { type Finding, findings } from './finding';

async function readGuildConfig(config: Config, guildId: string): Promise<GuildConfig> {
  const output = new PassThrough();
  const [read] = await Promise.all([json(output), runTask(config, 'guildConfig', output, guildId)]);
  return read as GuildConfig;
}

function ask(code: string, withinMs: number): void {
  console.log(
    `Within ${withinMs / 60_000} minutes, type this in that channel, from your own account:\n\n    ${code}\n`,
  );
}

/** Tries the bot in one channel, with the operator's help. */
export async function checkChannel(config: Config, channelId: string): Promise<Finding[]> {
  const [{ createDiscordApi, probeChannel }, { token, url }] = await Promise.all([
    import('@bleep/bot'),
    findDiscord(config),
  ]);
  const found: Finding[] = [];
  const readConfig = (guildId: string) =>
    readGuildConfig(config, guildId).catch(() => {
      found.push(
        findings('Settings').warning("This server's could not be read, so the defaults are checked."),
      );
      return DEFAULT_CONFIG;
    });
  const api = createDiscordApi({ token, discordUrl: url });
  const heldUp = new Promise((_, reject) => api.onWait((wait) => reject(new SetupError(describeWait(wait)))));
  try {
    const probing = probeChannel({
      api,
      channelId,
      readConfig,
      ask,
      logger: createLogger('silent'),
      report: (subject, outcome, detail) => found.push({ subject, outcome, detail }),
    });
    await Promise.race([probing, heldUp]);
  } catch (error) {
    const detail =
      error instanceof SetupError
        ? error.message.replace(` at ${url}`, '')
        : 'It stopped answering, so try again.';
    found.push(findings('Discord').failed(detail));
  }
  return found;
}
