import { randomBytes } from 'node:crypto';
import { GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { newId } from './ids';
import { postMessage } from './messages';
import type { Channel, Guild, Message, Webhook } from './model';
import type { World } from './world';

export const WEBHOOKS_PER_CHANNEL = 15;

export const webhooksIn = (guild: Guild, channelId: string) =>
  guild.webhooks.filter((one) => one.channelId === channelId);

/** The event names the channel, and nothing of what changed. */
export function webhooksChanged(world: World, guild: Guild, channelId: string): void {
  const data = { guild_id: guild.id, channel_id: channelId };
  world.changed(guild, { name: 'WEBHOOKS_UPDATE', data, intent: Intent.GuildWebhooks });
}

export function addWebhook(world: World, guild: Guild, fields: Omit<Webhook, 'id' | 'token'>): Webhook {
  const webhook = { id: newId(), token: randomBytes(51).toString('base64url'), ...fields };
  guild.webhooks.push(webhook);
  webhooksChanged(world, guild, webhook.channelId);
  return webhook;
}

/** Its author has the webhook's id, and whatever name was given for this message. */
export function postThroughWebhook(
  world: World,
  channel: Channel,
  { id, applicationId }: Pick<Webhook, 'id' | 'applicationId'>,
  name: string,
  fields: Partial<Message>,
): Message {
  const extra = { ...fields.extra, webhook_id: id, application_id: applicationId ?? undefined };
  return postMessage(world, channel, { id, name, displayName: name, bot: true }, { ...fields, extra });
}
