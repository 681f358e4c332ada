import { ChannelType } from 'discord-api-types/v10';
import { z } from 'zod';
import { snowflake, text } from '../schemas/common';
import { messageSchema } from '../schemas/messages';
import { CLIENT_ID } from '../world/credentials';
import { DiscordError, parseBody } from '../world/errors';
import { reopenIfArchived } from '../world/guilds';
import { hasChat } from '../world/messages';
import type { Channel, Guild, Webhook } from '../world/model';
import { messagePayload } from '../world/payloads';
import { addWebhook, postThroughWebhook, WEBHOOKS_PER_CHANNEL, webhooksIn } from '../world/webhooks';
import { messageFields } from './message-fields';
import { type Call, type Route, requireGuildChannel, requirePermission } from './route';

const name = text(1, 80).refine(
  (value) => !/clyde|discord/i.test(value),
  'Username cannot contain "discord" or "clyde"',
);
const username = name.refine((value) => !/```|^(?:everyone|here)$/.test(value), 'Username is not allowed');

/** A webhook can neither reply nor use a nonce, and Discord ignores those fields. */
const executeSchema = messageSchema
  .omit({ nonce: true, enforce_nonce: true, message_reference: true })
  .extend({ username: username.nullish(), avatar_url: z.url().max(2048).nullish() });

const payload = (guild: Guild, { id, name, token, channelId, applicationId }: Webhook) => ({
  id,
  type: 1,
  name,
  avatar: null,
  guild_id: guild.id,
  channel_id: channelId,
  application_id: applicationId,
  token,
});

function requireHolder(call: Call): { channel: Channel; guild: Guild } {
  const { channel, guild } = requireGuildChannel(call);
  requirePermission(call, guild, 'ManageWebhooks', channel);
  if (channel.thread || channel.type === ChannelType.GuildCategory)
    throw new DiscordError('wrongChannelType');
  return { channel, guild };
}

function requireDestination({ world, params, query }: Call) {
  const isIt = ({ id }: Webhook) => id === params.application;
  const guild = [...world.guilds.values()].find(({ webhooks }) => webhooks.some(isIt));
  const webhook = guild?.webhooks.find(isIt);
  const holder = webhook && world.channels.get(webhook.channelId);
  if (!guild || !webhook || !holder) throw new DiscordError('unknownWebhook');
  if (webhook.token !== params.token) throw new DiscordError('invalidWebhookToken');
  const { thread_id } = parseBody(z.object({ thread_id: snowflake.optional() }), query);
  const channel = thread_id ? world.channels.get(thread_id) : holder;
  if (!channel || (thread_id && (!channel.thread || channel.parentId !== holder.id)))
    throw new DiscordError('unknownChannel');
  if (!hasChat(channel)) throw new DiscordError('forumNeedsThread');
  if (channel.thread?.locked) throw new DiscordError('threadLocked');
  return { guild, webhook, channel };
}

/** Shares its route with an interaction's follow-up. */
export function executeWebhook(call: Call) {
  const { world } = call;
  const { guild, webhook, channel } = requireDestination(call);
  const body = parseBody(executeSchema, call.body);
  const fields = messageFields(call, channel, body, { parse: ['users'] });
  reopenIfArchived(world, guild, channel);
  const shownAs = body.username ?? webhook.name;
  const message = postThroughWebhook(world, channel, webhook, shownAs, { ...fields, flags: body.flags ?? 0 });
  const { id: messageId, content, embeds, pings, flags } = message;
  const shown = { content, embeds, pings, flags, username: shownAs, avatarUrl: body.avatar_url ?? undefined };
  world.record({ type: 'repost', guildId: guild.id, channelId: channel.id, messageId, ...shown });
  return call.query.wait === 'true' ? messagePayload(world, message) : undefined;
}

const WEBHOOKS = '/channels/:channel/webhooks';

export const webhookRoutes: Route[] = [
  {
    method: 'get',
    path: WEBHOOKS,
    handle(call) {
      const { channel, guild } = requireHolder(call);
      return webhooksIn(guild, channel.id).map((webhook) => payload(guild, webhook));
    },
  },
  {
    method: 'post',
    path: WEBHOOKS,
    handle(call) {
      const { channel, guild } = requireHolder(call);
      const body = parseBody(z.object({ name }), call.body);
      if (webhooksIn(guild, channel.id).length >= WEBHOOKS_PER_CHANNEL)
        throw new DiscordError('tooManyWebhooks');
      return payload(
        guild,
        addWebhook(call.world, guild, { ...body, channelId: channel.id, applicationId: CLIENT_ID }),
      );
    },
  },
];
