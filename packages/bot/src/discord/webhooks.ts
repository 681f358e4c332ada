import { PRODUCT_NAME, REPOST } from '@bleep/core';
import {
  type APIWebhook,
  Events,
  type GuildBasedChannel,
  type RawFile,
  RESTJSONErrorCodes,
  type RESTPostAPIWebhookWithTokenJSONBody,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import type { CallOptions } from './api';
import { hasCode } from './outcomes';
import { NO_PINGS } from './post';

/** Posts through one webhook of ours for each channel. Its token is a secret, and stays in memory. */
export function createWebhooks({ client, rest }: Bot) {
  async function findOrCreate(channelId: string, guildId: string): Promise<APIWebhook> {
    const route = Routes.channelWebhooks(channelId);
    const calls = rest({ priority: 'notice', guildId, deadlineMs: REPOST.seconds * 1_000 });
    const existing = (await calls.get(route)) as APIWebhook[];
    const ours = existing.find(
      ({ application_id, token }) => token && application_id === client.application.id,
    );
    const reason = `${PRODUCT_NAME}: reposts of censored messages`;
    return (
      ours ??
      ((await calls.post(route, {
        body: { name: PRODUCT_NAME },
        reason,
      })) as APIWebhook)
    );
  }

  const known = new LRUCache<string, APIWebhook, string>({
    max: 5_000,
    fetchMethod: (channelId, _, { context }) => findOrCreate(channelId, context),
    ignoreFetchAbort: true,
  });
  // An admin can move a webhook, and its posts would then appear in another channel. Those being made are left.
  const forget = (guildId?: string) => {
    for (const [channelId, { guild_id }] of [...known.entries()])
      if (!guildId || guild_id === guildId) known.delete(channelId);
  };
  client.on(Events.WebhooksUpdate, ({ guildId }) => forget(guildId));
  client.on(Events.ShardReady, () => forget());

  return async function execute(
    channel: GuildBasedChannel,
    message: RESTPostAPIWebhookWithTokenJSONBody,
    files: RawFile[],
    cancelReason: CallOptions['cancelReason'],
  ) {
    const holderId = (channel.isThread() && channel.parentId) || channel.id;
    const query = new URLSearchParams({ wait: 'true', ...(channel.isThread() && { thread_id: channel.id }) });
    const body = { ...message, allowed_mentions: NO_PINGS };
    // A webhook's post has no nonce, so a retry after a lost answer would post it twice.
    const once = rest({ priority: 'notice', guildId: channel.guildId, retries: 0, cancelReason });
    for (let isRetry = false; ; isRetry = true) {
      const { id, token } = await known.forceFetch(holderId, { context: channel.guildId });
      try {
        return void (await once.post(Routes.webhook(id, token), { body, files, query, auth: false }));
      } catch (error) {
        if (!hasCode(error, RESTJSONErrorCodes.UnknownWebhook)) throw error;
        if (known.peek(holderId)?.id === id) known.delete(holderId);
        if (isRetry) throw error;
      }
    }
  };
}
