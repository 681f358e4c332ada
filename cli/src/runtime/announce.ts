import { type Logger, SCHEMA_VERSION } from '@bleep/core';
import { PRODUCT_NAME, PRODUCT_VERSION } from '@bleep/core/shared';
import { BUILD_DETAILS, COMMIT } from '../build';
import type { Config } from '../config/config';
import type { Role } from '../config/requirements';
import type { Discord } from './discord';
import { isForPeople } from './logger';

/** Says that the process is up, and where to go next. */
export function announce(role: Role, config: Config, discord: Discord, logger: Logger): void {
  const { sandbox } = config;
  if (role !== 'start' || !isForPeople(config)) {
    const addresses = { dashboard: discord.publicUrl, sandbox: sandbox ? discord.url : undefined };
    logger.info(
      { role, version: PRODUCT_VERSION, commit: COMMIT, schema: SCHEMA_VERSION, ...addresses },
      `${PRODUCT_NAME} is running`,
    );
    return;
  }
  const lines = [
    `${PRODUCT_NAME} ${PRODUCT_VERSION} is running${sandbox ? ' against its local sandbox' : ''} (${BUILD_DETAILS}).`,
    '',
    `  Dashboard     ${discord.publicUrl}`,
    ...(sandbox ? [`  Sandbox chat  ${discord.url}`] : []),
    '',
    sandbox
      ? 'Swear in the chat as "member", then sign in to the dashboard as "owner". Ctrl-C stops it.'
      : 'Sign in there to add the bot to a server. Ctrl-C stops it.',
  ];
  console.log(`\n${lines.join('\n')}\n`);
}
