import {
  type Exemption,
  type GuildConfig,
  hasPermission,
  IMMUNE_PERMISSIONS,
  LEVELS,
  permissionMask,
  type RoleLevel,
} from '../shared';

/** Every message is held against it, and building a mask takes several big integers. */
const IMMUNE_MASK = permissionMask(IMMUNE_PERMISSIONS);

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
  return speaker && findMemberExemption(config, speaker);
}

function findMemberExemption(config: GuildConfig, speaker: Speaker): Exemption | undefined {
  if (speaker.isOwner) return { kind: 'owner' };
  const isImmune = (speaker.permissions & IMMUNE_MASK) !== 0n;
  const permission = isImmune && IMMUNE_PERMISSIONS.find((name) => hasPermission(speaker.permissions, name));
  if (permission) return { kind: 'permission', permission };
  const role = speaker.roleIds.find((id) => config.bypass_roles.includes(id));
  if (role) return { kind: 'role', id: role };
  const off = speaker.roleIds.find((id) => config.settings.role_levels[id] === 'off');
  return off ? { kind: 'role_level', id: off } : undefined;
}

/** The level to which a member's roles loosen the filter, `off` for an exemption. Undefined if they do not. */
export function roleLevelOf(config: GuildConfig, speaker: Speaker): RoleLevel | undefined {
  if (findMemberExemption(config, speaker)) return 'off';
  const { role_levels } = config.settings;
  return LEVELS.findLast((level) => speaker.roleIds.some((id) => role_levels[id] === level));
}
