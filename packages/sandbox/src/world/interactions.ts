import { randomBytes } from 'node:crypto';
import { InteractionType, PermissionFlagsBits as P } from 'discord-api-types/v10';
import { CLIENT_ID } from './credentials';
import { ControlError } from './errors';
import { newId } from './ids';
import type { Channel, Interaction, Outcome } from './model';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads';
import { permissionsOf } from './permissions';
import { BOT } from './seed';
import { trim, type World } from './world';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const DEFERRAL_TIMEOUT_MS = 30_000;

const integrationOwners = (channel: Channel) => ({ 0: channel.guildId ?? '0' });

function interactionPayload(world: World, { id, type, user, channel, source }: Interaction) {
  const guild = world.guildOf(channel);
  const member = guild?.members[user.id];
  const common = {
    id,
    type,
    application_id: CLIENT_ID,
    version: 1,
    channel_id: channel.id,
    channel: channelPayload(world, channel),
    message: source && messagePayload(world, source),
    locale: user.locale ?? 'en-US',
    entitlements: [],
    authorizing_integration_owners: integrationOwners(channel),
    attachment_size_limit: MAX_FILE_BYTES,
  };
  if (!guild || !member) {
    return {
      ...common,
      context: 1,
      user: userPayload(user),
      app_permissions: String(P.AttachFiles | P.EmbedLinks),
    };
  }
  return {
    ...common,
    context: 0,
    guild_id: guild.id,
    guild: { id: guild.id, locale: guild.locale ?? 'en-US', features: [] },
    guild_locale: guild.locale ?? 'en-US',
    member: { ...memberPayload(world, member), permissions: String(permissionsOf(guild, user.id, channel)) },
    app_permissions: String(permissionsOf(guild, BOT.id, channel)),
  };
}

/** Sends an interaction to the bot and waits for its answer, through any deferral. */
export function interact(
  world: World,
  start: Pick<Interaction, 'type' | 'user' | 'channel' | 'source'>,
  data: object,
): Promise<Outcome> {
  const deadline = world.settings.interactionDeadlineMs;
  return new Promise((resolve, reject) => {
    const token = randomBytes(24).toString('base64url');
    const settle = (outcome: Outcome) => {
      clearTimeout(timer);
      resolve(outcome);
    };
    const interaction: Interaction = { ...start, id: newId(), startedAt: performance.now(), settle };
    const giveUp = () => {
      // A deferred update promises nothing, so the message as it stands is the answer.
      if (interaction.source && interaction.original === interaction.source)
        settle({ message: interaction.source });
      else reject(new ControlError(504, 'The bot deferred its answer and never sent it.'));
    };
    let timer = setTimeout(() => {
      if (interaction.acknowledged) timer = setTimeout(giveUp, DEFERRAL_TIMEOUT_MS).unref();
      else reject(new ControlError(504, `The bot did not respond within ${deadline / 1000} seconds.`));
    }, deadline).unref();
    world.interactions.set(token, interaction);
    trim(world.interactions, 5000);
    world.dispatch(world.guildOf(start.channel), {
      name: 'INTERACTION_CREATE',
      data: { ...interactionPayload(world, interaction), token, data },
    });
  });
}

export const isComponent = ({ type, source }: Interaction): boolean =>
  type === InteractionType.MessageComponent || (type === InteractionType.ModalSubmit && source !== undefined);
