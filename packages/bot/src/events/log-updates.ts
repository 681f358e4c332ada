import { appealOf, createKeyedQueue, type Violation } from '@bleep/core';
import { messageLink, userMention } from 'discord.js';
import type { Bot } from '../context';
import { logObstacle, postToLog, shownIn } from '../discord/log-channel';
import { attempt } from '../discord/outcomes';
import { edit, nonceFor, post } from '../discord/post';
import { logMessage } from '../messages/log';

/** Keeps the log channel's messages current when a violation changes, in this process or another. */
export function createLogUpdates(bot: Bot) {
  const { core } = bot;
  const enqueue = createKeyedQueue();
  const appealed = ({ user_id, id }: Violation) => `${userMention(user_id)} appealed entry ${id}`;

  /** For one that a summary counted. Moderators need its buttons now. */
  async function postAlone(guildId: string, violation: Violation): Promise<void> {
    const outcome = await postToLog(bot, guildId, [violation], (shown, settings) => ({
      ...logMessage(guildId, shown, settings),
      content: `${appealed(violation)}.`,
    }));
    if (outcome.state === 'done' && outcome.logMessage)
      await core.enforcement.saveLogMessage(violation.id, outcome.logMessage);
  }

  return async function update(guildId: string, violation: Violation, isNewAppeal = false): Promise<void> {
    const isOpenAppeal = appealOf(violation) === 'open';
    if (isOpenAppeal && violation.steps.some(({ code }) => code === 'summarised'))
      return postAlone(guildId, violation);
    if (!violation.log_message || logObstacle(bot, violation.log_message.channel_id)) return;
    const { channel_id, message_id } = violation.log_message;
    const rest = bot.rest({ priority: 'log', guildId });
    await enqueue(message_id, async () => {
      const shown = await shownIn(
        bot,
        guildId,
        channel_id,
        await core.logs.sharingMessage(guildId, violation),
      );
      const { settings } = await core.rules.requireConfig(guildId);
      if (shown.length)
        await attempt(undefined, () =>
          edit(rest, channel_id, message_id, logMessage(guildId, shown, settings)),
        );
    });
    if (!isOpenAppeal || !isNewAppeal) return;
    // An edit marks no channel as unread, so nobody would see the appeal.
    const content = `${appealed(violation)}: ${messageLink(channel_id, message_id, guildId)}`;
    await attempt(undefined, () => post(rest, channel_id, { content }, { nonce: nonceFor(content) }));
  };
}
