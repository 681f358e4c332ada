import {
  ACTION_TYPE_LABELS,
  type Change,
  counted,
  describeChange,
  inviteUrl,
  SETTING_KEYS,
  SETTING_OPTIONS,
  SETTINGS,
  type Setting,
  type SettingKey,
  type Settings,
} from '@bleep/core';
import { channelMention } from 'discord.js';
import { guildObstacle } from '../discord/obstacles';
import { card, inlineFields } from '../interactions/replies';
import type { Call, Handler } from '../interactions/types';
import { showItem, showProblem } from '../support/format';

export const describeChanges = (changes: Change[]) =>
  changes.map((change) => `• ${describeChange(change, showItem)}`);

/** What stands in the way of the settings. The change is saved by now, so a failure to find out is no refusal. */
export async function describeProblems({ core, guild }: Call): Promise<string[]> {
  try {
    return (await core.guilds.problems(guild.id, { fresh: true })).map(showProblem);
  } catch {
    return ["⚠️ The bot's permissions could not be checked just now. Run /debugperms later."];
  }
}

export function describeExpiry({ strike_expiry, strike_expiry_days }: Settings): string {
  if (strike_expiry === 'days') return `after ${counted(strike_expiry_days, 'day')}`;
  return strike_expiry === 'monthly' ? 'at the start of each month (UTC)' : 'never';
}

export function describeEscalation(settings: Settings): string {
  const { action_type: mode, timeout_after_swears, timeout_minutes, kick_after_swears } = settings;
  return [
    `${ACTION_TYPE_LABELS[mode]}.`,
    mode !== 'delete_only' &&
      `From strike ${timeout_after_swears}, a timeout of ${counted(timeout_minutes, 'minute')}.`,
    mode === 'delete_timeout_kick' && `At strike ${kick_after_swears}, a kick.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const STATED_FIRST: SettingKey[] = [
  'action_type',
  'strictness',
  'categories',
  'strike_expiry',
  'log_channel_id',
  'export_schedule',
];
/** Details of another setting, which get no field of their own. */
const DETAILS: SettingKey[] = [
  'timeout_after_swears',
  'timeout_minutes',
  'kick_after_swears',
  'strike_expiry_days',
  'export_channel_id',
];
const OVERVIEW = [...new Set([...STATED_FIRST, ...SETTING_KEYS])].filter((key) => !DETAILS.includes(key));

function overview(settings: Settings) {
  const inFull: Partial<Record<SettingKey, string>> = {
    action_type: describeEscalation(settings),
    strike_expiry: describeExpiry(settings),
  };
  const show = (key: SettingKey) => inFull[key] ?? SETTINGS[key].show(settings[key], showItem);
  return inlineFields(Object.fromEntries(OVERVIEW.map((key) => [SETTINGS[key].label, show(key)])));
}

/** Discord has no option for a list, so a subset is typed as text. Core refuses a name that it does not know. */
function parseOption(setting: Setting, typed: unknown): unknown {
  if (setting.kind !== 'subset' || typeof typed !== 'string') return typed;
  const names = typed
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (names.join() === 'all') return Object.keys(setting.choices);
  if (names.join() === 'none') return [];
  return names.length ? names : [typed];
}

export function manageServerLink({ client, guild, options: { discordUrl } }: Call): string {
  const invite = inviteUrl({ discordUrl, clientId: client.application.id, guildId: guild.id, automod: true });
  return `[Grant Manage Server for AutoMod](${invite})`;
}

export const swearaction: Handler<'swearaction'> = async (call, options) => {
  const { core, guild, actor } = call;
  const patch = Object.fromEntries(
    SETTING_OPTIONS.map(({ key, parameter }) => [key, parseOption(SETTINGS[key], options[parameter.name])]),
  );
  const { config, changes } = await core.config.updateSettings(guild.id, patch, actor);
  const { settings } = config;
  const idle =
    settings.action_type === 'delete_only' &&
    changes.some((one) => one.kind === 'setting' && /^(timeout|kick)_/.test(one.key));
  return card(
    changes.length ? 'Settings saved' : 'Current settings',
    [
      ...describeChanges(changes),
      idle && '⚠️ The thresholds have no effect until you choose an action with a timeout.',
      ...(await describeProblems(call)),
      settings.automod_sync && guildObstacle(guild, 'ManageGuild') && manageServerLink(call),
    ],
    { fields: overview(settings) },
  );
};

export const toggle: Handler<'toggle'> = async ({ core, guild, actor }, options) => {
  const enabled = options.enabled ?? !(await core.config.get(guild.id)).settings.enabled;
  const { config, changes } = await core.config.updateSettings(guild.id, { enabled }, actor);
  return card(
    `The filter is ${changes.length ? 'now' : 'already'} ${enabled ? 'on' : 'off'}`,
    [enabled && config.settings.log_only && 'Log-only mode is on, so nothing is deleted.'],
    { color: enabled ? 'good' : 'warn' },
  );
};

export const setlogchannel: Handler<'setlogchannel'> = async (call, { channel }) => {
  const { core, guild, actor } = call;
  await core.config.updateSettings(guild.id, { log_channel_id: channel }, actor);
  const isPublic = guild.channels.cache.get(channel)?.permissionsFor(guild.roles.everyone).has('ViewChannel');
  return card('Log channel set', [
    `Violations are logged in ${channelMention(channel)}.`,
    isPublic && '⚠️ Everyone can read that channel.',
    ...(await describeProblems(call)),
  ]);
};
