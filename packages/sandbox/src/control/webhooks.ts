import { text } from '../schemas/common';
import { addWebhook, webhooksChanged } from '../world/webhooks';
import { control, inGuild, ref } from './control';
import { findChannel, findGuild, pick } from './find';

/** What an admin can do under a channel's Integrations. */
export const webhookControls = {
  createWebhook: control({ ...inGuild, channel: ref, name: text(1, 80) }, ({ world }, input) => {
    const { guild, channel } = findChannel(world, input);
    return {
      id: addWebhook(world, guild, { name: input.name, channelId: channel.id, applicationId: null }).id,
    };
  }),

  moveWebhook: control({ ...inGuild, webhook: ref, channel: ref }, ({ world }, input) => {
    const { guild, channel } = findChannel(world, input);
    pick('webhook', guild.webhooks, input.webhook).channelId = channel.id;
    webhooksChanged(world, guild, channel.id);
  }),

  deleteWebhook: control({ ...inGuild, webhook: ref }, ({ world }, input) => {
    const guild = findGuild(world, input.guild);
    const webhook = pick('webhook', guild.webhooks, input.webhook);
    guild.webhooks = guild.webhooks.filter((other) => other !== webhook);
    webhooksChanged(world, guild, webhook.channelId);
  }),
};
