import {
  type APIEmbed,
  ApplicationIntegrationType,
  EmbedType,
  InteractionType,
  MessageType,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from '../schemas/common';
import { newId, seedId } from '../world/ids';
import { deleteMessages, postMessage } from '../world/messages';
import type { Message } from '../world/model';
import { userPayload } from '../world/payloads';
import { postThroughWebhook } from '../world/webhooks';
import { body, compose, requireChat, say, speaking } from './compose';
import { control, inGuild, ref } from './control';
import { findChannel, findMessage, findPerson, pick, requireVoice } from './find';

const ANY_WEBHOOK = { id: seedId(50), applicationId: null };
const PROXY_WEBHOOK = { id: seedId(51), applicationId: seedId(52) };
const APP = { id: seedId(53), name: 'Parrot', displayName: 'Parrot', bot: true };

const QUOTED_LENGTH = 100;

/** A webhook cannot reply, so PluralKit quotes the start of the other message, and cuts it anywhere. */
function quotationOf({ author, content }: Message): APIEmbed {
  const quoted = content.length > QUOTED_LENGTH ? `${content.slice(0, QUOTED_LENGTH)}…` : content;
  return {
    type: EmbedType.Rich,
    author: { name: `${author.name}\u2004\u21a9\ufe0f` },
    description: `**Reply to:** ${quoted}`,
  };
}

/** Messages that are posted by something other than a member. */
export const appControls = {
  sendWebhookMessage: control(
    {
      ...inGuild,
      ...body.shape,
      name: text(1, 80).optional(),
      channel: ref.default('general'),
      webhook: ref.optional(),
    },
    ({ world }, input) => {
      const { guild, channel } = findChannel(world, input);
      requireChat(channel);
      const own = input.webhook ? pick('webhook', guild.webhooks, input.webhook) : undefined;
      const name = input.name ?? own?.name ?? 'Webhook';
      return {
        id: postThroughWebhook(world, channel, own ?? ANY_WEBHOOK, name, compose(world, channel, input)).id,
      };
    },
  ),

  /** An app's public answer to `author`'s command. `install` is whose the app is: theirs, the server's, or both. */
  sendAppReply: control(
    { ...speaking, install: z.enum(['user', 'guild', 'both']).default('user') },
    ({ world }, { install, ...input }) => {
      const user = findPerson(world, input.author);
      const { guild, channel } = findChannel(world, input);
      requireChat(channel);
      requireVoice(world, channel, user, input.strict);
      const fields = compose(world, channel, input);
      const interaction_metadata = {
        id: newId(),
        type: InteractionType.ApplicationCommand,
        user: userPayload(user),
        authorizing_integration_owners: {
          ...(install !== 'user' && { [ApplicationIntegrationType.GuildInstall]: guild.id }),
          ...(install !== 'guild' && { [ApplicationIntegrationType.UserInstall]: user.id }),
        },
      };
      const extra = { ...fields.extra, webhook_id: APP.id, application_id: APP.id, interaction_metadata };
      return {
        id: postMessage(world, channel, APP, { ...fields, type: MessageType.ChatInputCommand, extra }).id,
      };
    },
  ),

  /** As PluralKit: the member's message, a copy under `name` without `tag`, and then the original's deletion. */
  sendProxied: control(
    {
      ...speaking,
      name: text(1, 80).default('Alter'),
      tag: z.string().default('a: '),
      deleteAfterMs: z.int().min(0).max(60_000).default(1_000),
    },
    ({ world }, input): { id: string; copyId?: string; blocked?: string } => {
      const user = findPerson(world, input.author);
      const { channel } = findChannel(world, input);
      requireChat(channel);
      requireVoice(world, channel, user, input.strict);
      const said = say(world, channel, user, { ...input, content: input.tag + input.content });
      const original = world.messages.get(said.id);
      if (!original) return said;
      const { replyTo, ...copied } = input;
      const embeds = replyTo ? [quotationOf(findMessage(world, replyTo))] : input.embeds;
      const copy = postThroughWebhook(
        world,
        channel,
        PROXY_WEBHOOK,
        input.name,
        compose(world, channel, { ...copied, embeds }),
      );
      setTimeout(() => {
        // It takes a missing original for a moderator's doing, and withdraws its copy.
        const next = original.deleted ? copy : original;
        if (!next.deleted) deleteMessages(world, channel, [next]);
      }, input.deleteAfterMs).unref();
      return { id: original.id, copyId: copy.id };
    },
  ),
};
