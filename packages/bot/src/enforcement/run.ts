import type { Case, Step, ViolationContext } from '@bleep/core';
import type { Guild, GuildBasedChannel } from 'discord.js';
import type { Member } from '../discord/members';
import type { Priority } from '../discord/scheduler';

/** A stored plan that is being carried out, by the process that made it or by one that took it over. */
export interface Run extends Case {
  guild: Guild;
  /** Absent for a nickname, and for a channel that has gone. */
  channel?: GuildBasedChannel;
  /** Absent for a webhook, and for someone who has left. */
  member?: Member;
  context: ViolationContext;
  words: string[];
  recordedAt: Date;
  /** These two are members' text. They are never stored, so a run that was taken over lacks them. */
  returnedText?: string;
  excerpt?: string;
  /** The outcomes so far. */
  steps: Step[];
  timeoutUntil: Date | null;
  /** A reason to send no more of it, once there is one. */
  unless(): string | undefined;
}

export const outcomeOf = ({ steps }: Pick<Run, 'steps'>, action: Step['action']) =>
  steps.find((step) => step.action === action)?.outcome;

export const priorityOf = ({ isBacklog }: { isBacklog?: boolean }, usual: Priority = 'action'): Priority =>
  isBacklog ? 'backlog' : usual;

/** For a repost or a returned text. */
export const INTERRUPTED = 'Not sent: the bot was interrupted, and it keeps no text.';
export const PARDONED = 'It was pardoned first.';
