import type { GuildLayout } from '../discord-port';
import { accessOf, type RoleHolder } from '../guilds/access';
import {
  type Actor,
  CHANNEL_TYPES,
  type Channel,
  hasPermission,
  hiddenChannelName,
  isThread,
  permissionMask,
  without,
} from '../shared';

/** All of a layout that says who can view what. */
export type PermissionLayout = Pick<GuildLayout, 'channels' | 'roles' | 'bot'>;

export type Place = Pick<Channel, 'id' | 'type' | 'parent_id'>;
export type ViewTest = (place: Place) => boolean;

/** What Discord shows one member. Where the bot cannot tell, as in a channel that is hidden from it, that is nothing. */
export function viewOf(
  guildId: string,
  { channels, roles }: PermissionLayout,
  member: RoleHolder & Pick<Actor, 'hasUnknownRoles'>,
): ViewTest {
  if (member.hasUnknownRoles) return () => false;
  const access = accessOf(guildId, roles, member);
  return function canView(place): boolean {
    const holderId = isThread(place) ? place.parent_id : place.id;
    const holder = channels.find(({ id }) => id === holderId);
    const bits = holder && !holder.hidden ? access.inChannel(holder) : 0n;
    // Discord does not tell the bot who has been added to a private thread.
    if (place.type === CHANNEL_TYPES.privateThread) return hasPermission(bits, 'ManageThreads');
    if (bits !== 0n || place.type !== CHANNEL_TYPES.category) return bits !== 0n;
    return channels.some((child) => child.parent_id === place.id && canView(child));
  };
}

/** The members whom any of the channels shuts out by name. */
export function deniedByName(
  { roles, bot }: PermissionLayout,
  channels: PermissionLayout['channels'],
): string[] {
  const denied = channels
    .flatMap(({ overwrites }) => overwrites)
    .filter(({ deny }) => deny & permissionMask(['ViewChannel']));
  return without([...new Set(denied.map(({ id }) => id))], [bot.id, ...roles.map(({ id }) => id)]);
}

/**
 * What may be shown in a channel: whatever each role or member that can read it can view. `denied` has the roles of
 * those who are shut out by name, or undefined for one who may have any.
 */
export function viewOfReaders(
  guildId: string,
  layout: PermissionLayout,
  channelId: string,
  denied: ReadonlyMap<string, string[] | undefined>,
): ViewTest {
  const { channels, roles, bot } = layout;
  const channel = channels.find(({ id }) => id === channelId);
  if (!channel || channel.hidden) return () => false;
  const isBotsOwn = ({ id, managed }: (typeof roles)[number]) => managed && bot.roleIds.includes(id);
  const byRole = roles
    .filter((role) => !isBotsOwn(role))
    .map(({ id }) => ({ id: '', roleIds: without([id], [guildId]) }));
  // Their roles are not known here, so each counts as having none.
  const letIn = without(
    channel.overwrites.map(({ id }) => id),
    [bot.id, ...roles.map(({ id }) => id), ...denied.keys()],
  );
  const byName = [
    ...letIn.map((id) => ({ id, roleIds: [] })),
    ...[...denied].flatMap(([id, roleIds]) =>
      roleIds ? [{ id, roleIds }] : byRole.map((role) => ({ ...role, id })),
    ),
  ];
  const readers = [...byRole, ...byName]
    .map((reader) => viewOf(guildId, layout, reader))
    .filter((canView) => canView(channel));
  return (place) => readers.every((canView) => canView(place));
}

/** The layout without the names of the channels that fail the test. */
export function withoutHiddenNames(layout: GuildLayout, canView: ViewTest): GuildLayout {
  const channels = layout.channels.map((channel) =>
    canView(channel) ? channel : { ...channel, name: hiddenChannelName(channel.id) },
  );
  return { ...layout, channels };
}
