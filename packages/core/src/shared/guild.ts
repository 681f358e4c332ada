import type { Permission } from './permissions';

export const CHANNEL_TYPES = {
  text: 0,
  voice: 2,
  category: 4,
  announcement: 5,
  announcementThread: 10,
  publicThread: 11,
  privateThread: 12,
  stage: 13,
  forum: 15,
  media: 16,
} as const;

export const isThread = ({ type }: Pick<Channel, 'type'>) =>
  type === CHANNEL_TYPES.announcementThread ||
  type === CHANNEL_TYPES.publicThread ||
  type === CHANNEL_TYPES.privateThread;

export interface Channel {
  id: string;
  name: string;
  type: number;
  /** A thread's channel, or a channel's category. */
  parent_id: string | null;
  /** The bot cannot view it, so Discord keeps its name back. */
  hidden?: true;
}

/** All that Discord tells of a channel that the bot cannot view. */
export type HiddenChannel = Pick<Channel, 'id' | 'type' | 'parent_id'>;

export const hiddenChannelName = (id: string) => `hidden channel ${id}`;

/** An app or a webhook that has posted in a guild. */
export interface App {
  id: string;
  kind: 'app' | 'webhook';
  /** A name that it posted under. Empty if that offends. */
  name: string;
  channel_id: string;
}

export interface Role {
  id: string;
  name: string;
  position: number;
  color: number;
  memberCount: number;
}

/** Something that stops the bot from doing what the settings ask. */
export interface Problem {
  /** An error stops an action; a warning narrows where or whom it reaches. */
  level: 'error' | 'warning';
  message: string;
  cure: string;
  /** A permission that the first invite did not ask for, and another can grant. */
  grant?: Permission;
  /** Hidden channels that it is about, whose names only Discord can show. */
  channel_ids?: string[];
}

export interface AutoModStatus {
  /** The one rule that the bot made, and the only one that it may touch. */
  rule_id: string | null;
  /** `turned_off`: by an admin, in Discord. */
  state: 'off' | 'active' | 'turned_off' | 'needs_permission' | 'failed';
  /** Why the rule is not in step, and what to do. */
  error: string | null;
  keywords: number;
  /** What did not fit Discord's limits, a sentence each. */
  left_out: string[];
  /** What admins have added to the rule in Discord, such as "an alert channel". */
  kept: string[];
}

/** Discord's rule for accounts without a discriminator. */
export function avatarUrl(cdnUrl: string, userId: string, hash: string | null): string {
  if (hash) return `${cdnUrl}/avatars/${userId}/${hash}.png?size=64`;
  return `${cdnUrl}/embed/avatars/${(BigInt(userId) >> 22n) % 6n}.png`;
}
