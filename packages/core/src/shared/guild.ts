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

export interface Channel {
  id: string;
  name: string;
  type: number;
  /** A thread's channel, or a channel's category. */
  parent_id: string | null;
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
}

export interface AutoModStatus {
  /** The one rule that the bot made, and the only one that it may touch. */
  rule_id: string | null;
  state: 'off' | 'active' | 'needs_permission' | 'failed';
  /** Why the rule is not in step, and what to do. */
  error: string | null;
  keywords: number;
  /** What did not fit Discord's limits, a sentence each. */
  left_out: string[];
}

/** Discord's rule for accounts without a discriminator. */
export function avatarUrl(cdnUrl: string, userId: string, hash: string | null): string {
  if (hash) return `${cdnUrl}/avatars/${userId}/${hash}.png?size=64`;
  return `${cdnUrl}/embed/avatars/${(BigInt(userId) >> 22n) % 6n}.png`;
}
