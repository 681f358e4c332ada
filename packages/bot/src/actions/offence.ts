import { type Finding, PRODUCT_NAME, type Rules, type Step, type ViolationContext } from '@bleep/core';
import type { Guild, GuildBasedChannel } from 'discord.js';
import type { Person } from '../discord/members';

/** For Discord's audit log. */
export const REMOVAL_REASON = `${PRODUCT_NAME}: blocked word`;

/** A finding, and who and where it came from. It holds none of the text. */
export interface Offence extends Person {
  guild: Guild;
  channel?: GuildBasedChannel;
  rules: Rules;
  finding: Finding;
  /** See `Violation.key`. */
  key: string;
  postedAt: Date;
  /** False when no member can fairly be blamed. */
  strike: boolean;
  /** The deletion or renaming, already under way. Absent in log-only mode. */
  removal?: Promise<Step>;
}

/** What the member is told offended. */
export function nounFor(context: ViolationContext): string {
  if (context === 'thread_title') return 'thread title';
  return context === 'nickname' ? 'nickname' : 'message';
}
