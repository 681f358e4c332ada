import { createRemedies } from '../actions/registry';
import type { Marks } from '../catch-up/marks';
import type { Bot } from '../context';
import { createDirectMessages } from './direct-message';
import { createEnforcer } from './enforce';
import { createLogChannel } from './log-channel';
import { createNotices } from './notice';
import { createResumer } from './resume';
import { createRunner } from './runner';

/** All that follows a ruling. */
export function createEnforcement(bot: Bot, marks: Marks) {
  const remedies = createRemedies(bot);
  const directMessages = createDirectMessages(bot);
  const logChannel = createLogChannel(bot);
  const notices = createNotices(bot, marks);
  const runner = createRunner(bot, directMessages, notices.notify, logChannel);
  const enforcer = createEnforcer(bot, runner, remedies, directMessages);
  return { enforcer, runner, notices, logChannel, resumer: createResumer(bot, runner, remedies, logChannel) };
}
