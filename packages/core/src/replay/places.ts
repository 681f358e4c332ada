// Which channels and threads a replay reads.
import type { GuildLayout } from '../discord-port';
import { accessOf, botAccess } from '../guilds/access';
import { isAdministrator } from '../rights/actors';
import { viewOf } from '../rights/channel-views';
import { findExemption } from '../rules/exemption';
import {
  type Actor,
  CHANNEL_TYPES,
  type GuildConfig,
  hasPermission,
  isThread,
  lineageIn,
  PERMISSIONS,
  type Permission,
  PRODUCT_NAME,
  type Replay,
} from '../shared';

type Channel = GuildLayout['channels'][number];

/** A channel or a thread, and how far back it has been read. */
export interface Place {
  /** Upwards: thread, channel, category. */
  channelIds: string[];
  /** Itself, or for a thread, whose own name is a member's text, its channel. */
  holder: Channel;
  before: bigint;
}

function neededIn({ type }: Channel): Permission[] {
  const isVoice = type === CHANNEL_TYPES.voice || type === CHANNEL_TYPES.stage;
  return ['ViewChannel', ...(isVoice ? (['Connect'] as const) : []), 'ReadMessageHistory'];
}

const firstLacking = (bits: bigint, channel: Channel) =>
  neededIn(channel).find((name) => !hasPermission(bits, name));

/** A forum's own last id is that of its newest post. */
function hasMessages({ type, hidden, lastMessageId }: Channel): boolean {
  const isChat =
    type !== CHANNEL_TYPES.category && type !== CHANNEL_TYPES.forum && type !== CHANNEL_TYPES.media;
  return isChat && Boolean(hidden || lastMessageId);
}

export function noteUnread(unread: Replay['unread'], { id, name }: Channel, reason: string): void {
  if (!unread.some(({ channel_id }) => channel_id === id))
    unread.push({ channel_id: id, channel_name: name, reason });
}

/** Those that are filtered, and whose history both the bot and the asker can read. */
export function findPlaces(guildId: string, layout: GuildLayout, config: GuildConfig, actor: Actor) {
  const { channels, roles } = layout;
  const canView = viewOf(guildId, layout, actor);
  const asker = accessOf(guildId, roles, actor);
  const bot = botAccess(guildId, layout);
  const places: Place[] = [];
  const unread: Replay['unread'] = [];
  const closed = new Set<string>();
  for (const channel of channels.filter(hasMessages)) {
    const channelIds = lineageIn(channels, channel.id);
    const holder = isThread(channel) ? channels.find(({ id }) => id === channel.parent_id) : channel;
    if (!holder || findExemption(config, undefined, channelIds)) continue;
    const mayRead =
      isAdministrator(actor) || (canView(channel) && !firstLacking(asker.inChannel(holder), holder));
    const lacking = firstLacking(holder.hidden ? 0n : bot.inChannel(holder), holder);
    if (!mayRead) closed.add(holder.id);
    else if (lacking)
      noteUnread(unread, holder, `${PRODUCT_NAME} lacks ${PERMISSIONS[lacking].label} there.`);
    else places.push({ channelIds, holder, before: BigInt(channel.lastMessageId ?? 0) + 1n });
  }
  return { places, unread, closed_channels: closed.size };
}
