import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  MessageType,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { choicesSchema } from '../schemas/commands';
import { modalSchema } from '../schemas/components';
import { messageSchema } from '../schemas/messages';
import { CLIENT_ID } from '../world/credentials';
import { DiscordError, invalidField, parseBody } from '../world/errors';
import { isComponent } from '../world/interactions';
import { deleteMessages, editMessage, postMessage } from '../world/messages';
import type { Interaction, Message } from '../world/model';
import { messagePayload } from '../world/payloads';
import { BOT } from '../world/seed';
import { messageFields } from './message-fields';
import type { Call, Route } from './route';
import { executeWebhook } from './webhooks';

const TOKEN_LIFETIME_MS = 15 * 60_000;
const USERS_ONLY = { parse: ['users'] };

function post({ world }: Call, interaction: Interaction, flags: number, fields: Partial<Message>): Message {
  return postMessage(world, interaction.channel, BOT, {
    ...fields,
    flags,
    type:
      interaction.type === InteractionType.ApplicationCommand
        ? MessageType.ChatInputCommand
        : MessageType.Reply,
    visibleTo: flags & MessageFlags.Ephemeral ? interaction.user.id : undefined,
    extra: { webhook_id: CLIENT_ID, application_id: CLIENT_ID },
  });
}

function answer(call: Call, interaction: Interaction, data: unknown): Message {
  const body = parseBody(messageSchema, data);
  const message = post(
    call,
    interaction,
    body.flags ?? 0,
    messageFields(call, interaction.channel, body, USERS_ONLY),
  );
  interaction.settle({ message });
  return message;
}

/** An edit never changes whether a message is ephemeral. */
function revise(call: Call, interaction: Interaction, message: Message, data: unknown): Message {
  const fields = messageFields(call, message.channel, parseBody(messageSchema, data), USERS_ONLY, message);
  editMessage(call.world, message, { ...fields, flags: message.flags & ~MessageFlags.Loading });
  interaction.settle({ message });
  return message;
}

/** Carries out a first response, and returns the message that `@original` names from then on. */
function respond(call: Call, interaction: Interaction, type: number, data: unknown): Message | undefined {
  const { source } = interaction;
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    if (type !== Callback.ApplicationCommandAutocompleteResult)
      throw invalidField(['type'], 'Value must be 8.');
    interaction.settle(parseBody(z.object({ choices: choicesSchema }), data));
    return undefined;
  }
  if (type === Callback.ChannelMessageWithSource) return answer(call, interaction, data);
  if (type === Callback.DeferredChannelMessageWithSource) {
    return post(call, interaction, (parseBody(messageSchema, data).flags ?? 0) | MessageFlags.Loading, {});
  }
  if (source && isComponent(interaction)) {
    if (type === Callback.DeferredMessageUpdate) return source;
    if (type === Callback.UpdateMessage) return revise(call, interaction, source, data);
  }
  if (type === Callback.Modal && interaction.type !== InteractionType.ModalSubmit) {
    interaction.modal = parseBody(modalSchema, data);
    interaction.settle({ modal: interaction.modal });
    return undefined;
  }
  throw invalidField(['type'], 'This kind of interaction cannot have this kind of response.');
}

function requireWebhook({ world, params }: Call): Interaction {
  const interaction = world.interactions.get(params.token ?? '');
  if (params.application !== CLIENT_ID || !interaction?.acknowledged)
    throw new DiscordError('unknownWebhook');
  if (performance.now() - interaction.startedAt > TOKEN_LIFETIME_MS)
    throw new DiscordError('invalidWebhookToken');
  return interaction;
}

function requireReply(call: Call): Message {
  const { original, channel } = requireWebhook(call);
  const { message: id = '' } = call.params;
  const message = id === '@original' ? original : call.world.messages.get(id);
  if (message?.channel !== channel || message.deleted || message.author.id !== BOT.id) {
    throw new DiscordError('unknownMessage');
  }
  return message;
}

const WEBHOOK = '/webhooks/:application/:token';
const webhookRoute = (method: Route['method'], path: string, handle: Route['handle']): Route => ({
  method,
  path,
  auth: 'none',
  limit: [5, 2],
  handle,
});

export const interactionRoutes: Route[] = [
  {
    method: 'post',
    path: '/interactions/:id/:token/callback',
    auth: 'none',
    handle(call) {
      const { world, params } = call;
      const interaction = world.interactions.get(params.token ?? '');
      if (!interaction || interaction.id !== params.id) throw new DiscordError('unknownInteraction');
      if (interaction.acknowledged) throw new DiscordError('alreadyAcknowledged');
      if (performance.now() - interaction.startedAt > world.settings.interactionDeadlineMs) {
        throw new DiscordError('unknownInteraction');
      }
      const { type, data } = parseBody(z.object({ type: z.int(), data: z.unknown().optional() }), call.body);
      const message = respond(call, interaction, type, data);
      Object.assign(interaction, { acknowledged: true, original: message });
      if (call.query.with_response !== 'true') return undefined;
      const hasResource = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage;
      return {
        interaction: {
          id: interaction.id,
          type: interaction.type,
          response_message_id: message?.id,
          response_message_loading: type === Callback.DeferredChannelMessageWithSource,
          response_message_ephemeral: message?.visibleTo !== undefined,
        },
        resource: message && hasResource ? { type, message: messagePayload(world, message) } : undefined,
      };
    },
  },
  webhookRoute('post', WEBHOOK, (call) => {
    if (call.params.application !== CLIENT_ID) return executeWebhook(call);
    const interaction = requireWebhook(call);
    const { original } = interaction;
    // The first follow-up after a deferral takes the place of the "thinking" message.
    const message =
      original && !original.deleted && original.flags & MessageFlags.Loading
        ? revise(call, interaction, original, call.body)
        : answer(call, interaction, call.body);
    return messagePayload(call.world, message);
  }),
  webhookRoute('get', `${WEBHOOK}/messages/:message`, (call) =>
    messagePayload(call.world, requireReply(call)),
  ),
  webhookRoute('patch', `${WEBHOOK}/messages/:message`, (call) =>
    messagePayload(call.world, revise(call, requireWebhook(call), requireReply(call), call.body)),
  ),
  webhookRoute('delete', `${WEBHOOK}/messages/:message`, (call) => {
    const message = requireReply(call);
    deleteMessages(call.world, message.channel, [message]);
  }),
];
