import { createKeyedQueue, createQuota, type StoredItem } from '@bleep/core';
import type { Bot } from '../context';
import { layoutOf } from '../discord/layout';
import { logObstacle } from '../discord/log-channel';
import { attempt } from '../discord/outcomes';
import { edit, nonceFor, post } from '../discord/post';
import { withRetries } from '../discord/retries';
import { reviewMessage } from '../messages/review';

/** Of each kind, in a server. The dashboard has the rest. */
const POSTS_PER_MINUTE = 20;

/** Posts reports, retries and erasure requests to the log channel, and keeps those messages current. */
export function createReviewUpdates(bot: Bot) {
  const { core, client, tasks } = bot;
  const enqueue = createKeyedQueue();
  const hasRoom = createQuota(POSTS_PER_MINUTE, 60_000);

  async function update(guildId: string, announced: StoredItem, isNew: boolean): Promise<void> {
    // It may have been decided meanwhile, and an erasure leaves no row.
    const item = (await core.review.find(guildId, announced.id)) ?? announced;
    const guild = client.guilds.cache.get(guildId);
    const settings = (await core.rules.config(guildId))?.settings;
    const channelId = isNew ? settings?.log_channel_id : item.log_message?.channel_id;
    if (!guild || !settings || !channelId || logObstacle(bot, channelId)) return;
    const body = reviewMessage(
      guildId,
      await core.review.forChannel(guildId, layoutOf(guild), channelId, item),
      settings,
    );
    const rest = bot.rest({ priority: 'log', guildId });
    const { log_message } = item;
    if (log_message)
      return void (await attempt(undefined, () => edit(rest, channelId, log_message.message_id, body)));
    if (!hasRoom(`${guildId}/${item.kind}`)) return;
    const nonce = nonceFor('review', item.id, item.timestamp);
    const posted = await withRetries(tasks, () => post(rest, channelId, body, { nonce })).catch(
      () => undefined,
    );
    if (posted) await core.review.saveLogMessage(item.id, { channel_id: channelId, message_id: posted.id });
  }

  return (guildId: string, item: StoredItem, isNew = false) =>
    enqueue(item.id, () => update(guildId, item, isNew));
}
