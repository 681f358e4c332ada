import { isSnowflake, PRODUCT_NAME, SetupError } from '@bleep/core';
import { BUILD } from '../build';
import { type Config, loadConfig } from '../config/config';
import { checkChannel } from '../doctor/channel';
import { checkDiscord } from '../doctor/discord';
import { type Finding, findings } from '../doctor/finding';
import { checkDatabase, checkRedis } from '../doctor/services';
import { configuredDiscord } from '../runtime/discord';

async function examine(): Promise<{ found: Finding[]; config?: Config }> {
  const { ok, warning, failed } = findings('Configuration');
  let config: Config;
  try {
    config = loadConfig('start');
  } catch (error) {
    if (error instanceof SetupError) return { found: error.message.split('\n').map(failed) };
    throw error;
  }
  const checks = await Promise.all([
    checkDatabase(config),
    checkRedis(config),
    config.sandbox
      ? ['Token', 'Intents'].map((subject) => findings(subject).skipped('The sandbox brings its own.'))
      : checkDiscord(configuredDiscord(config), config.env.ALLOWED_SERVERS),
  ]);
  const found = [
    ok(config.sandbox ? 'DISCORD_TOKEN is not set, so Bleep runs against its sandbox.' : 'It is complete.'),
    ...config.warnings.map(warning),
    ...checks.flat(),
  ];
  return { found, config };
}

function print(found: Finding[]): void {
  for (const { outcome, subject, detail } of found) {
    console.log(`${outcome.padEnd(8)} ${subject.padEnd(14)} ${detail}`.trimEnd());
    if (outcome === 'failed') process.exitCode = 1;
  }
}

/** The usual checks name the application, folders and addresses. */
const withoutDetail = (finding: Finding): Finding => ({
  ...finding,
  detail: ['warning', 'failed'].includes(finding.outcome) ? 'Run "bleep doctor" alone for the cause.' : '',
});

export async function doctor({ channel }: { channel?: string } = {}): Promise<void> {
  if (channel !== undefined && !isSnowflake(channel)) {
    throw new SetupError(
      "--channel takes a channel's id, so turn on Developer Mode in Discord, right-click the channel and copy it.",
    );
  }
  const { found, config } = await examine();
  if (channel === undefined || !config)
    return print([findings('Build').ok(`${PRODUCT_NAME} ${BUILD}`), ...found]);
  const tried = await checkChannel(config, channel);
  const database = config.database.url ? 'PostgreSQL' : 'embedded database';
  console.log(
    'This report holds no secret, name, id or message, so it is safe to paste into a bug report.\n',
  );
  console.log(
    `${PRODUCT_NAME} ${BUILD}, Node ${process.versions.node}, ${process.platform}, ${database}${config.sandbox ? ', sandbox' : ''}`,
  );
  print([...found.map(withoutDetail), ...tried]);
}
