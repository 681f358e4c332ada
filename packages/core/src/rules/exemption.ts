import { type Exemption, type GuildConfig, hasPermission, IMMUNE_PERMISSIONS } from '../shared';

export interface Speaker {
  isOwner: boolean;
  permissions: bigint;
  roleIds: readonly string[];
}

/**
 * Why a message is not judged, if it is not. `channelIds` runs upwards: thread, channel, category.
 * A webhook has no `speaker`, and a member's own message no `appIds`.
 */
export function findExemption(
  config: GuildConfig,
  speaker: Speaker | undefined,
  channelIds: readonly string[],
  appIds?: readonly string[],
): Exemption | undefined {
  if (!config.settings.enabled) return { kind: 'disabled' };
  const channel = channelIds.find((id) => config.bypass_channels.includes(id));
  if (channel) return { kind: 'channel', id: channel };
  const app = appIds?.find((id) => config.settings.exempt_apps.includes(id));
  if (app) return { kind: 'app', id: app };
  if (!speaker) return undefined;
  if (speaker.isOwner) return { kind: 'owner' };
  const permission = IMMUNE_PERMISSIONS.find((name) => hasPermission(speaker.permissions, name));
  if (permission) return { kind: 'permission', permission };
  const role = speaker.roleIds.find((id) => config.bypass_roles.includes(id));
  if (role) return { kind: 'role', id: role };
  const off = speaker.roleIds.find((id) => config.settings.role_levels[id] === 'off');
  return off ? { kind: 'role_level', id: off } : undefined;
}

/** Who may change the configuration from chat. */
export function mayManage(config: GuildConfig, speaker: Speaker): boolean {
  return (
    speaker.isOwner ||
    hasPermission(speaker.permissions, 'ManageGuild') ||
    speaker.roleIds.some((id) => config.bypass_roles.includes(id))
  );
}

/** Who may pardon: those who manage the bot, those with a moderator role, and those whom Discord lets moderate. */
export function mayPardon(config: GuildConfig, speaker: Speaker): boolean {
  return (
    mayManage(config, speaker) ||
    speaker.roleIds.some((id) => config.settings.moderator_roles.includes(id)) ||
    hasPermission(speaker.permissions, 'ManageMessages', 'ModerateMembers')
  );
}
