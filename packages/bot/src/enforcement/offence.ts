import { type Level, PRODUCT_NAME, type Rules, type Ruling, type ViolationContext } from '@bleep/core';
import type { APIMessage, Guild, GuildBasedChannel } from 'discord.js';
import type { Person } from '../discord/members';

/** For Discord's audit log. */
export const REMOVAL_REASON = `${PRODUCT_NAME}: blocked word`;

/** Core's ruling on a text, and who and where the text came from. It holds that text, so it is never stored or logged. */
export interface Offence extends Person {
  guild: Guild;
  /** Absent for a nickname. */
  channel?: GuildBasedChannel;
  message?: APIMessage;
  rules: Rules;
  level: Level;
  ruling: Ruling;
  detectionMs: number;
  /** See `Violation.key`. */
  key: string;
  postedAt: Date;
}

/** What the member is told offended. */
export function nounFor(context: ViolationContext): string {
  if (context === 'thread_title') return 'thread title';
  return context === 'nickname' ? 'nickname' : 'message';
}
