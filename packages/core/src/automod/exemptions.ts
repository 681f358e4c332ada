import type { Severity } from '@profanity/filter-engine';
import type { GuildLayout } from '../discord-port';
import { CHANNEL_TYPES, findLevel, type GuildConfig, hasPermission, isAbove, lineageIn } from '../shared';

/** The roles and channels in which the bot would spare some word of a rule that blocks from `level` up. */
export function findAutoModExemptions(
  guildId: string,
  config: GuildConfig,
  layout: GuildLayout,
  level: Severity,
) {
  const { settings } = config;
  const roles = layout.roles.filter(({ id, permissions, managed }) => {
    const own = settings.role_levels[id];
    // AutoMod itself spares Administrator and Manage Server, but not Manage Messages.
    const isImmune =
      !managed && hasPermission(permissions, 'ManageMessages') && !hasPermission(permissions, 'ManageGuild');
    const isLooser = own && (own === 'off' || isAbove(own, level));
    return id !== guildId && (isImmune || isLooser || config.bypass_roles.includes(id));
  });

  const isSpared = (lineage: string[]) =>
    lineage.some((id) => config.bypass_channels.includes(id)) ||
    isAbove(findLevel(settings, lineage).severity, level);
  const categories = new Set(
    layout.channels.filter(({ type }) => type === CHANNEL_TYPES.category).map(({ id }) => id),
  );
  const channels = layout.channels.filter(({ id, parent_id }) => {
    const lineage = lineageIn(layout.channels, id);
    // A channel's exemption covers its threads.
    const isCovered = parent_id && !categories.has(parent_id) && isSpared(lineage.slice(1));
    return !categories.has(id) && !isCovered && isSpared(lineage);
  });
  return { exemptRoles: roles.map(({ id }) => id), exemptChannels: channels.map(({ id }) => id) };
}
