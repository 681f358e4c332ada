import {
  ACTION_TYPE_LABELS,
  type Change,
  describeChange,
  describeEscalation,
  describeExpiry,
  extraPermissions,
  inviteUrl,
  PERMISSIONS,
  type Permission,
  type Problem,
  SETTING_KEYS,
  SETTING_OPTIONS,
  SETTINGS,
  type SettingKey,
  type Settings,
} from '@bleep/core';
import { channelMention } from 'discord.js';
import { card, inlineFields } from '../interactions/replies';
import type { Call, Handler } from '../interactions/types';
import { showItem, showProblem } from '../support/format';
import { parseOption } from './parse-option';

export const describeChanges = (changes: Change[]) =>
  changes.map((change) => `• ${describeChange(change, showItem)}`);

export async function grantLink(
  {
    core,
    client,
    guild,
    options: {
      api: { discordUrl },
    },
  }: Call,
  wanted: Permission[],
) {
  const extra = [...wanted, ...extraPermissions((await core.rules.requireConfig(guild.id)).settings)];
  const invite = inviteUrl({ discordUrl, clientId: client.application.id, guildId: guild.id, extra });
  return `[Grant ${wanted.map((name) => PERMISSIONS[name].label).join(' and ')}](${invite})`;
}

/** With a link for the permissions that an invite can grant. */
export async function showProblems(call: Call, problems: Problem[]): Promise<string[]> {
  const wanted = problems.flatMap(({ grant }) => grant ?? []);
  return [...problems.map(showProblem), ...(wanted.length ? [await grantLink(call, wanted)] : [])];
}

/** What stands in the way of the settings. The change is saved by now, so a failure to find out is no refusal. */
export async function describeProblems(call: Call): Promise<string[]> {
  try {
    return await showProblems(
      call,
      await call.core.guilds.problems(call.guild.id, call.actor, { fresh: true }),
    );
  } catch {
    return ["⚠️ The bot's permissions could not be checked just now. Run /debugperms later."];
  }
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
  'ladder',
];
const OVERVIEW = [...new Set([...STATED_FIRST, ...SETTING_KEYS])].filter((key) => !DETAILS.includes(key));

function overview(settings: Settings) {
  const inFull: Partial<Record<SettingKey, string>> = {
    action_type: `${settings.ladder ? 'A ladder' : ACTION_TYPE_LABELS[settings.action_type]}. ${describeEscalation(settings)}`,
    strike_expiry: describeExpiry(settings),
  };
  const show = (key: SettingKey) => inFull[key] ?? SETTINGS[key].show(settings[key], showItem);
  return inlineFields(Object.fromEntries(OVERVIEW.map((key) => [SETTINGS[key].label, show(key)])));
}

export const swearaction: Handler<'swearaction'> = async (call, options) => {
  const { core, guild, actor } = call;
  const patch = Object.fromEntries(
    SETTING_OPTIONS.map(({ key, parameter }) => [key, parseOption(SETTINGS[key], options[parameter.name])]),
  );
  const { config, changes } = await core.config.updateSettings(guild.id, patch, actor);
  const { settings } = config;
  const changed = (keys: RegExp) => changes.some((one) => one.kind === 'setting' && keys.test(one.key));
  const idle = settings.ladder
    ? changed(/^(action|timeout|kick)_/) && '⚠️ That has no effect while there is a ladder. See /clearladder.'
    : settings.action_type === 'delete_only' &&
      changed(/^(timeout|kick)_/) &&
      '⚠️ The thresholds have no effect until you choose an action with a timeout.';
  return card(
    changes.length ? 'Settings saved' : 'Current settings',
    [...describeChanges(changes), idle, ...(await describeProblems(call))],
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
    isPublic &&
      '⚠️ Everyone can read that channel, so entries from private channels show neither the channel nor the words there.',
    ...(await describeProblems(call)),
  ]);
};
