import type { GuildLayout } from '../discord-port';
import {
  CHANNEL_TYPES,
  counted,
  destinations,
  type GuildConfig,
  HIERARCHY_CURE,
  hasPermission,
  IMMUNE_PERMISSIONS,
  neededPermissions,
  OPTIONAL_PERMISSIONS,
  PERMISSIONS,
  type Permission,
  PRODUCT_NAME,
  type Problem,
  permissionCure,
  stepsInForce,
  summarise,
  TWO_FACTOR,
} from '../shared';
import { botAccess } from './access';
import { findWarnings } from './warnings';

const { text, voice, announcement, stage, forum, media } = CHANNEL_TYPES;
const CHAT_TYPES: number[] = [text, voice, announcement, stage, forum, media];

export const RULE_TURNED_OFF: Problem = {
  level: 'warning',
  message: `An admin has turned ${PRODUCT_NAME}'s AutoMod rule off in Discord, so nothing is blocked before it is posted.`,
  cure: 'Turn the rule and its block on in Server Settings → AutoMod, or turn “Block before posting” off.',
};

/** What stands between these settings and their effect. Features that are off raise nothing. */
export function diagnose(guildId: string, layout: GuildLayout, config: GuildConfig): Problem[] {
  const { settings } = config;
  const access = botAccess(guildId, layout);
  const problems: Problem[] = [];
  /** `place` is a channel's name, for a permission that its overwrites can take away. */
  const lacks = (
    permission: Permission,
    effect: string,
    place?: string,
    level: Problem['level'] = 'error',
  ) => {
    const message = `${PRODUCT_NAME} lacks ${PERMISSIONS[permission].label}${place ? ` in ${place}` : ''}, so ${effect}.`;
    const isGrantable = !place && OPTIONAL_PERMISSIONS.includes(permission);
    problems.push({
      level,
      message,
      cure: permissionCure(permission, place),
      ...(isGrantable && { grant: permission }),
    });
  };

  const acts = !settings.log_only;
  const needs = neededPermissions(settings);
  for (const [permission, effect] of needs) {
    if (!hasPermission(access.permissions, permission)) lacks(permission, effect);
  }

  if (acts && layout.lacksTwoFactor) {
    const message = `${TWO_FACTOR.reason} So it cannot delete, kick or ban.`;
    problems.push({ level: 'error', message, cure: TWO_FACTOR.cure });
  }

  const exempt = new Set<string | null>(config.bypass_channels);
  const places = layout.channels.filter(
    ({ id, type, parent_id }) => CHAT_TYPES.includes(type) && !exempt.has(id) && !exempt.has(parent_id),
  );
  const hidden = places.filter((channel) => channel.hidden).map(({ id }) => id);
  if (hidden.length) {
    problems.push({
      level: 'warning',
      message: `${PRODUCT_NAME} lacks View Channels in ${counted(hidden.length, 'hidden channel')}, so nothing there is filtered.`,
      cure: `Give the ${PRODUCT_NAME} role View Channels there, or exempt what is meant to be private.`,
      channel_ids: hidden,
    });
  }

  const visible = places
    .filter((channel) => !channel.hidden)
    .map((channel) => ({ name: `#${channel.name}`, type: channel.type, bits: access.inChannel(channel) }));
  // Without Connect, a voice channel's other permissions count for nothing.
  const closed = visible.filter(
    ({ type, bits }) => (type === voice || type === stage) && bits !== 0n && !hasPermission(bits, 'Connect'),
  );
  if (closed.length) {
    const effect = acts
      ? 'it cannot delete in the chat there'
      : 'it cannot check what is posted there during downtime';
    lacks(
      'Connect',
      effect,
      summarise(
        closed.map(({ name }) => name),
        5,
      ),
      acts ? 'error' : 'warning',
    );
  }
  const watched = visible.filter((channel) => !closed.includes(channel));
  const censors = needs.has('ManageWebhooks') && hasPermission(access.permissions, 'ManageWebhooks');
  const channelNeeds: [boolean, Permission, string, Problem['level']][] = [
    [acts, 'ManageMessages', 'it cannot delete there', 'error'],
    [censors, 'ManageWebhooks', 'it only deletes there what it should censor', 'warning'],
    [true, 'ViewChannel', 'nothing there is filtered', 'warning'],
    [true, 'ReadMessageHistory', 'it cannot check what is posted there during downtime', 'warning'],
    [acts && settings.notify_in_channel, 'SendMessages', 'members get no notice there', 'warning'],
  ];
  for (const [needed, permission, effect, level] of channelNeeds) {
    const names = watched
      .filter(({ bits }) => (bits !== 0n || permission === 'ViewChannel') && !hasPermission(bits, permission))
      .map(({ name }) => name);
    if (needed && names.length) lacks(permission, effect, summarise(names, 5), level);
  }

  for (const { purpose, id, needs } of destinations(settings)) {
    const channel = layout.channels.find((one) => one.id === id);
    if (!channel) {
      const cure = `Choose another ${purpose} channel in the dashboard's Settings.`;
      problems.push({ level: 'error', message: `The ${purpose} channel no longer exists.`, cure });
      continue;
    }
    if (channel.hidden) {
      const message = `The ${purpose} channel is hidden from ${PRODUCT_NAME}, so it cannot post there.`;
      problems.push({
        level: 'error',
        message,
        cure: permissionCure('ViewChannel', 'that channel'),
        channel_ids: [id],
      });
      continue;
    }
    const bits = access.inChannel(channel);
    const missing = needs.find((name) => !hasPermission(bits, name));
    if (missing) lacks(missing, `it cannot post the ${purpose} there`, `#${channel.name}`);
  }

  const outOfReach = layout.roles.filter(
    (role) =>
      access.isBelow(role) &&
      !role.managed &&
      !config.bypass_roles.includes(role.id) &&
      settings.role_levels[role.id] !== 'off' &&
      !hasPermission(role.permissions, ...IMMUNE_PERMISSIONS),
  );
  if (acts && (settings.ban_for_slurs || stepsInForce(settings).length) && outOfReach.length) {
    const names = summarise(
      outOfReach.map((role) => role.name),
      5,
    );
    const message = `Members with a role above ${PRODUCT_NAME}'s (${names}) cannot be punished.`;
    problems.push({ level: 'warning', message, cure: HIERARCHY_CURE });
  }
  return [...problems, ...findWarnings(settings)];
}
