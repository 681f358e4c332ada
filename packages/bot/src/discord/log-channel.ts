import type { Outcome, Reason, Settings, Violation } from '@bleep/core';
import type { Bot } from '../context';
import { layoutOf } from './layout';
import { postingObstacle } from './obstacles';
import { failed, outcomeOf, skipped } from './outcomes';
import { nonceFor, type Post, post } from './post';
import { withRetries } from './retries';

export function logObstacle({ client }: Bot, channelId: string): Reason | undefined {
  const channel = client.channels.cache.get(channelId);
  return channel && !channel.isDMBased()
    ? postingObstacle(channel, 'EmbedLinks')
    : { code: 'log_channel_gone' };
}

/** Without what some of that channel's readers cannot view. */
export async function shownIn(
  { core, client }: Bot,
  guildId: string,
  channelId: string,
  violations: Violation[],
) {
  const guild = client.guilds.cache.get(guildId);
  return guild ? core.logs.forChannel(guildId, layoutOf(guild), channelId, violations) : [];
}

/** Posts one message about the violations. It is repeated whole, so that its nonce stays the same. */
export async function postToLog(
  bot: Bot,
  guildId: string,
  violations: Violation[],
  compose: (shown: Violation[], settings: Settings) => Post,
): Promise<Outcome> {
  const settings = (await bot.core.rules.config(guildId))?.settings;
  const channel_id = settings?.log_channel_id;
  if (!channel_id) return skipped({ code: 'no_log_channel' });
  const obstacle = logObstacle(bot, channel_id);
  if (obstacle) return failed(obstacle);
  const nonce = nonceFor(
    'log',
    ...violations.map(({ id, timestamp, appealed_at }) => `${id} ${appealed_at ?? timestamp}`),
  );
  const body = compose(await shownIn(bot, guildId, channel_id, violations), settings);
  const rest = bot.rest({ priority: 'log', guildId });
  return withRetries(bot.tasks, () => post(rest, channel_id, body, { nonce })).then(
    ({ id }) => ({ state: 'done', logMessage: { channel_id, message_id: id } }),
    outcomeOf,
  );
}
