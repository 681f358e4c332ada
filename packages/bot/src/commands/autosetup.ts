import {
  createKeyedQueue,
  describePreset,
  hasPermission,
  isUntouched,
  LANGUAGE_LABELS,
  languageOf,
  PRESET_NAMES,
  PRESETS,
  PRODUCT_NAME,
  type PresetName,
  permissionMask,
  requireRightToChange,
  type Settings,
  sentencesFor,
  withLanguage,
} from '@bleep/core';
import { ChannelType, channelMention, type Guild, OverwriteType } from 'discord.js';
import { guildObstacle, postingObstacle } from '../discord/obstacles';
import { attempt } from '../discord/outcomes';
import { card } from '../interactions/replies';
import type { Call, Choice, Handler, Reply } from '../interactions/types';
import { plain } from '../support/format';
import { policyLines } from './policy';
import { runReplay, showReplay } from './replay';
import { describeChanges, describeProblems } from './settings';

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

const presetFields = () =>
  PRESET_NAMES.map((name) => ({
    name: `Preset: ${PRESETS[name].label}`,
    value: describePreset(name).join(' '),
  }));

function offerToTry(preset: PresetName): Choice {
  const { label, settings } = PRESETS[preset];
  const use: Choice = {
    label: `Use ${label}`,
    style: 'Primary',
    accept: (click) => setUpInTurn(click, preset),
  };
  return {
    label: `Try ${label} on your chat`,
    accept: (click) => runReplay(click, { settings }, (result) => showReplay(click, result, use)),
  };
}

function offerPresets(call: Call, reply: Reply): Reply {
  const [first, ...others] = PRESET_NAMES.map(
    (preset): Choice => ({ label: PRESETS[preset].label, accept: (click) => setUpInTurn(click, preset) }),
  );
  return first
    ? call.confirmations.offer(call, reply, {
        ...first,
        others,
        secondRow: PRESET_NAMES.map(offerToTry),
        decline: 'Keep as it is',
      })
    : reply;
}

async function setUp(call: Call, preset?: PresetName): Promise<Reply> {
  const { core, guild, actor } = call;
  const before = await core.config.get(guild.id);
  const { settings } = before;
  const mayTimeOut = hasPermission(actor.permissions, 'ManageGuild', 'ModerateMembers');
  const chosen = preset ? PRESETS[preset].settings : isUntouched(settings) && mayTimeOut && SENSIBLE;
  // Before a channel is made for a setup that would be refused.
  requireRightToChange(actor, before, { ...before, settings: { ...settings, ...chosen } });
  const missing: string[] = [];

  let logId = guild.channels.cache.get(settings.log_channel_id ?? '')?.id ?? findLogChannel(guild);
  if (!logId) {
    const { reason } = await attempt(guildObstacle(guild, 'ManageChannels'), async () => {
      logId = await createLogChannel(call);
    });
    if (reason) {
      missing.push(
        `❌ No log channel was made. ${plain(sentencesFor(reason))} Or choose one with /setlogchannel.`,
      );
    }
  }

  const language = languageOf(guild.preferredLocale);
  const patch = { ...chosen, ...(chosen && withLanguage(settings, language)), log_channel_id: logId };
  const { config, changes } = await core.config.updateSettings(guild.id, patch, actor);
  if (!settings.enabled) missing.push('❌ The filter is off. Turn it on with /toggle.');
  if (config.settings.log_only && !preset)
    missing.push('⚠️ Log-only mode is on, so nothing is deleted. End it with /swearaction.');
  if (language && !config.settings.languages.includes(language)) {
    const command = `/swearaction languages:${[...config.settings.languages, language].join(',')}`;
    missing.push(
      `⚠️ This server’s language is ${LANGUAGE_LABELS[language]}, which is not read. Add it with ${command}`,
    );
  }
  missing.push(...(await describeProblems(call)));

  const reply = card(
    changes.length ? 'Setup done' : 'Nothing to change',
    [
      ...(preset ? [`The ${PRESETS[preset].label} preset is in force.`] : describeChanges(changes)),
      logId && `Violations are logged in ${channelMention(logId)}.`,
      missing.length ? '\n**Still missing**' : '\nNothing is missing. Try it with /testswear.',
      ...missing,
      '\n**The policy now**',
      ...policyLines(config),
    ],
    { color: missing.length ? 'warn' : 'good', fields: preset ? undefined : presetFields() },
  );
  return preset ? reply : offerPresets(call, reply);
}

const setUpInTurn = (call: Call, preset?: PresetName) => enqueue(call.guild.id, () => setUp(call, preset));

export const autosetup: Handler<'autosetup'> = (call, { preset }) => setUpInTurn(call, preset);
