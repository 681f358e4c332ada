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
  /** The earlier messages of a word that was split over several. */
  partIds?: string[];
  /** Each emoji is as in a route. */
  reactions?: { messageId: string; emoji: string[] };
  rules: Rules;
  level: Level;
  ruling: Ruling;
  detectionMs: number;
  /** See `Violation.key`. */
  key: string;
  postedAt: Date;
  /** It was found after downtime. */
  isBacklog?: boolean;
}

/** The message's text, if it is being removed and the server hands that back. */
export function returnedText({ rules, ruling, message }: Offence): string | undefined {
  return (
    (ruling.blamed && rules.settings.return_text && ruling.remedy !== 'keep' && message?.content) || undefined
  );
}

/** What the member is told offended. */
export function nounFor(context: ViolationContext): string {
  if (context === 'thread_title') return 'thread title';
  return context === 'nickname' || context === 'reaction' ? context : 'message';
}
