import { SetupError } from '@bleep/core';
import { type Config, loadConfig } from '../config/config';
import { checkDiscord } from '../doctor/discord';
import { type Finding, findings } from '../doctor/finding';
import { checkDatabase, checkRedis } from '../doctor/services';
import { configuredDiscord } from '../runtime/discord';

async function examine(): Promise<Finding[]> {
  const { ok, warning, failed } = findings('Configuration');
  let config: Config;
  try {
    config = loadConfig('start');
  } catch (error) {
    if (error instanceof SetupError) return error.message.split('\n').map(failed);
    throw error;
  }
  const checks = await Promise.all([
    checkDatabase(config),
    checkRedis(config),
    config.sandbox
      ? ['Token', 'Intents'].map((subject) => findings(subject).skipped('The sandbox brings its own.'))
      : checkDiscord(configuredDiscord(config)),
  ]);
  return [
    ok(config.sandbox ? 'DISCORD_TOKEN is not set, so Bleep runs against its sandbox.' : 'It is complete.'),
    ...config.warnings.map(warning),
    ...checks.flat(),
  ];
}

export async function doctor(): Promise<void> {
  for (const { outcome, subject, detail } of await examine()) {
    console.log(`${outcome.padEnd(8)} ${subject.padEnd(14)} ${detail}`);
    if (outcome === 'failed') process.exitCode = 1;
  }
}
