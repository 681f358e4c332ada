import type { Confidence, Severity } from '@profanity/filter-engine';
import { ACTION_LABELS, type ActionTaken, isPunishment, PUNISHMENTS } from './actions';
import { joinWording } from './reasons';
import { isLift, type StepView } from './steps';

export const CONTEXT_LABELS = {
  message: 'Message',
  edit: 'Edit',
  forward: 'Forward',
  poll: 'Poll',
  embed: 'Embed',
  attachment: 'Attachment',
  sticker: 'Sticker',
  emoji: 'Emoji name',
  thread_title: 'Thread title',
  nickname: 'Nickname',
  automod: 'AutoMod block',
  split: 'Split word',
  file: 'Text file',
  webhook_name: 'Webhook name',
  app_reply: 'Personal app',
  reaction: 'Reaction',
  retry: 'Second try',
  report: 'Reported message',
} as const;

export type ViolationContext = keyof typeof CONTEXT_LABELS;

/** A blocked word as it was spelled, and the entry that it matched. */
export interface Spelling {
  typed: string;
  word: string;
}

/** A violation as it is shown. The API calls it an entry. */
export interface Violation {
  id: string;
  user_id: string;
  username: string;
  /** The avatar's hash; see `avatarUrl`. */
  user_avatar: string | null;
  channel_id: string | null;
  channel_name: string;
  /** The viewer cannot view its channel, so it has neither that channel's name nor the words. */
  hidden?: true;
  /** List entries. None for a message that only a moderator objected to. */
  blocked_words: string[];
  /** The named lists that those are on, as they were called then. */
  lists: string[];
  /** The words as they were spelled. A pattern or a wildcard leaves none. */
  typed: string[];
  spellings: Spelling[];
  /** `doubtful` when every match was. */
  confidence: Confidence;
  severity: Severity;
  context: ViolationContext;
  /** Whether each word was typed just as it is listed. */
  exact: boolean;
  /** The member's strikes at the time, this violation's included; 0 when none was counted. */
  strike_count: number;
  /** What this violation added to them. */
  strikes_added: number;
  /** What it adds if a moderator confirms it. */
  strikes_withheld: number;
  /** Until when it waits in Review as a doubtful match. */
  review_until: string | null;
  confirmed_at: string | null;
  confirmed_by: string | null;
  action_taken: ActionTaken;
  steps: StepView[];
  timestamp: string;
  appealed_at: string | null;
  pardoned_at: string | null;
  pardoned_by: string | null;
  /** When its appeal was declined. A later pardon overrules that. */
  declined_at: string | null;
  declined_by: string | null;
  /** The log-channel message that shows this entry. */
  log_message: { channel_id: string; message_id: string } | null;
}

export type AppealState = 'open' | 'granted' | 'declined';

/** Undefined for an entry that was not appealed. */
export function appealOf({ appealed_at, pardoned_at, declined_at }: Violation): AppealState | undefined {
  if (!appealed_at) return undefined;
  if (pardoned_at) return 'granted';
  return declined_at ? 'declined' : 'open';
}

/** A doubtful match that has earned nothing so far. */
export const isGuess = ({ confidence, strikes_added, confirmed_at }: Violation) =>
  confidence === 'doubtful' && !strikes_added && !confirmed_at;

/** Whether it is in Review as a doubtful match. */
export const awaitsReview = ({ review_until, confirmed_at, pardoned_at }: Violation, now: Date) =>
  review_until !== null && new Date(review_until) > now && !confirmed_at && !pardoned_at;

/** Pardoning it again tries that again. */
export const hasFailedLift = ({ pardoned_at, steps }: Violation) =>
  pardoned_at !== null && steps.some(({ action, outcome }) => isLift(action) && outcome === 'failed');

/** Whether a member who appealed heard the outcome. */
export function describeTelling(told: StepView | undefined): string[] {
  if (!told) return [];
  if (told.outcome === 'done') return ['They have been told.'];
  if (told.outcome === 'deferred')
    return [`They have not been told yet. ${told.reason} It will be tried again.`];
  return [`They could not be told. ${told.reason} Their Appeal button shows them the decision.`];
}

export function describeLifted(lifted: StepView): string {
  const why = joinWording(lifted);
  const outcomes = {
    done: `The ${lifted.action} is lifted.`,
    failed: `The ${lifted.action} could not be lifted. ${why}`,
    skipped: why,
    deferred: `The ${lifted.action} is not lifted yet. ${why} It will be tried again.`,
  };
  return outcomes[lifted.outcome];
}

export const isUnlifted = (lifted: StepView | undefined) =>
  lifted?.outcome === 'failed' || lifted?.outcome === 'deferred';

/** What a pardon did about the violation's punishment, in sentences. */
export function describeLifting({ action_taken: taken }: Violation, lifted: StepView | undefined): string[] {
  const wasExpelled = isPunishment(taken) && PUNISHMENTS[taken].expels;
  const staysBanned = lifted?.action === 'ban' && (isUnlifted(lifted) || lifted.code === 'other_ban');
  const invite = `They were ${ACTION_LABELS[taken].toLowerCase()}, so they need a new invite.`;
  return [...(lifted ? [describeLifted(lifted)] : []), ...(wasExpelled && !staysBanned ? [invite] : [])];
}

export const LOG_STATUSES = ['appealed', 'declined', 'pardoned'] as const;

export interface LogFilter {
  /** A member's id, or part of a name that the log holds for them, in any case. */
  q?: string;
  /** A list entry, or a word as it was spelled. */
  word?: string;
  severity?: Severity;
  channel?: string;
  action?: ActionTaken;
  /** 0 to 23, in `timeZone`. */
  hour?: number;
  timeZone?: string;
  user?: string;
  /** `appealed` is appealed and not yet answered. */
  status?: (typeof LOG_STATUSES)[number];
  since?: Date;
  until?: Date;
}

export interface LogPage {
  logs: Violation[];
  page: number;
  pages: number;
  /** Rows that pass the filter. */
  total: number;
}

export const STATS_RANGES = ['24h', '7d', '30d', '1y'] as const;
export type StatsRange = (typeof STATS_RANGES)[number];

export interface WordCount {
  word: string;
  count: number;
}

export interface GuildStats {
  stats: {
    /** All that the analytics hold, whatever the range. */
    total_violations: number;
    violations_today: number;
    violations_in_range: number;
    /** Members with a violation in the range. */
    active_users: number;
    /** Mean detection time of the range's violations, in milliseconds. */
    avg_response_time: number;
    top_words: WordCount[];
    by_severity: Record<Severity, number>;
    /** The most frequent first. */
    by_action: { action: ActionTaken; count: number }[];
    pardons: number;
    /** 0 to 1. */
    pardon_rate: number;
    top_pardoned_words: WordCount[];
    open_appeals: number;
  };
  /** `hour` is the bucket's start: an hour for 24h, otherwise a day, in the viewer's time zone. */
  series: { hour: string; count: number }[];
}

/** It may have been a moderator's, or its entry may have been erased. */
export const UNLOGGED_TIMEOUT = 'The log holds no entry for it, so lift it in Discord.';

/** Which page of a list that grows at its head. */
export interface Paging {
  page?: number;
  /** The page that the reader comes from, and its nearest row. Counting from that row, none is repeated or skipped. */
  via?: { page: number; id: string };
}
