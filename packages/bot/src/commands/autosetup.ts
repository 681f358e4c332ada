import {
  createKeyedQueue,
  DEFAULT_SETTINGS,
  hasPermission,
  PRODUCT_NAME,
  permissionMask,
  SETTING_KEYS,
  type Settings,
  sameValue,
} from '@bleep/core';
import { ChannelType, channelMention, type Guild, OverwriteType } from 'discord.js';
import { guildObstacle, postingObstacle } from '../discord/obstacles';
import { attempt } from '../discord/steps';
import { card } from '../interactions/replies';
import type { Call, Handler, Reply } from '../interactions/types';
import { plain } from '../support/format';
import { describeChanges, describeEscalation, describeExpiry, describeProblems } from './settings';

const CHANNEL_NAME = `${PRODUCT_NAME.toLowerCase()}-log`;
const SENSIBLE = { action_type: 'delete_timeout', strike_expiry: 'days' } satisfies Partial<Settings>;

/** Two admins at once must not make two channels. */
const enqueue = createKeyedQueue();

function findLogChannel(guild: Guild): string | undefined {
  return guild.channels.cache.find(
    (channel) =>
      channel.type === ChannelType.GuildText &&
      channel.name === CHANNEL_NAME &&
      !channel.permissionsFor(guild.roles.everyone).has('ViewChannel') &&
      !postingObstacle(channel),
  )?.id;
}

async function createLogChannel({ guild, client, actor }: Call): Promise<string> {
  const view = permissionMask(['ViewChannel']);
  // Discord lets a bot grant only what it has.
  const own = (['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'] as const).filter(
    (name) => !guildObstacle(guild, name),
  );
  const moderators = guild.roles.cache.filter(
    ({ id, managed, permissions }) =>
      id !== guild.id &&
      !managed &&
      hasPermission(permissions.bitfield, 'ManageGuild', 'ManageMessages', 'ModerateMembers'),
  );
  const channel = await guild.channels.create({
    name: CHANNEL_NAME,
    type: ChannelType.GuildText,
    topic: `What ${PRODUCT_NAME} did, and why. Pardon a wrong call here.`,
    reason: `/autosetup by ${actor.name}`,
    permissionOverwrites: [
      { id: guild.id, type: OverwriteType.Role, deny: view },
      { id: client.user.id, type: OverwriteType.Member, allow: permissionMask(own) },
      ...moderators.map(({ id }) => ({ id, type: OverwriteType.Role, allow: view })),
    ],
  });
  return channel.id;
}

async function setUp(call: Call): Promise<Reply> {
  const { core, guild, actor } = call;
  const { settings } = await core.config.get(guild.id);
  const missing: string[] = [];

  let logId = guild.channels.cache.get(settings.log_channel_id ?? '')?.id ?? findLogChannel(guild);
  if (!logId) {
    const {
      outcome,
      reason,
      cure = '',
    } = await attempt('log', guildObstacle(guild, 'ManageChannels'), async () => {
      logId = await createLogChannel(call);
    });
    if (outcome !== 'done') {
      missing.push(
        `❌ No log channel was made. ${plain(`${reason} ${cure}`)} Or choose one with /setlogchannel.`,
      );
    }
  }

  // An admin who has chosen anything has seen the settings, and they are left alone.
  const untouched = SETTING_KEYS.every(
    (key) => key === 'log_channel_id' || sameValue(settings[key], DEFAULT_SETTINGS[key]),
  );
  const patch = { ...(untouched && SENSIBLE), log_channel_id: logId };
  const { config, changes } = await core.config.updateSettings(guild.id, patch, actor);
  if (!settings.enabled) missing.push('❌ The filter is off. Turn it on with /toggle.');
  if (settings.log_only)
    missing.push('⚠️ Log-only mode is on, so nothing is deleted. End it with /swearaction.');
  missing.push(...(await describeProblems(call)));

  return card(
    changes.length ? 'Setup done' : 'Nothing to change',
    [
      ...describeChanges(changes),
      `Offenders: ${describeEscalation(config.settings)}`,
      `Strikes expire: ${describeExpiry(config.settings)}. Change these with /swearaction.`,
      logId && `Violations are logged in ${channelMention(logId)}.`,
      missing.length ? '\n**Still missing**' : '\nNothing is missing. Try it with /testswear.',
      ...missing,
    ],
    { color: missing.length ? 'warn' : 'good' },
  );
}

export const autosetup: Handler<'autosetup'> = (call) => enqueue(call.guild.id, () => setUp(call));
