import type { Severity } from '@profanity/filter-engine';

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
} as const;

/** The gravest thing that really happened. */
export const ACTION_LABELS = {
  delete: 'Deleted',
  timeout: 'Timed out',
  kick: 'Kicked',
  block: 'Blocked',
  rename: 'Renamed',
  log_only: 'Logged only',
  none: 'Action failed',
  pending: 'Not confirmed',
} as const;

export type ViolationContext = keyof typeof CONTEXT_LABELS;
export type ActionTaken = keyof typeof ACTION_LABELS;

export interface Step {
  action: 'delete' | 'block' | 'rename' | 'notice' | 'dm' | 'timeout' | 'kick' | 'log';
  /** `skipped` is no fault: the message or the member had already gone. */
  outcome: 'done' | 'failed' | 'skipped';
  reason?: string;
  cure?: string;
}

export interface LogEntry {
  id: string;
  user_id: string;
  username: string;
  /** The avatar's hash; see `avatarUrl`. */
  user_avatar: string | null;
  channel_id: string | null;
  channel_name: string;
  /** List entries, never what was typed. */
  blocked_words: string[];
  severity: Severity;
  context: ViolationContext;
  /** Whether each word was typed just as it is listed. */
  exact: boolean;
  /** The member's strikes at the time, this one included; 0 when none was counted. */
  strike_count: number;
  action_taken: ActionTaken;
  steps: Step[];
  timestamp: string;
  appealed_at: string | null;
  pardoned_at: string | null;
  pardoned_by: string | null;
  /** The log-channel message that shows this entry. */
  log_message: { channel_id: string; message_id: string } | null;
}

export interface LogFilter {
  channel?: string;
  action?: ActionTaken;
  /** 0 to 23, in `timeZone`. */
  hour?: number;
  timeZone?: string;
  user?: string;
  /** `appealed` is appealed and not yet pardoned. */
  status?: 'appealed' | 'pardoned';
  since?: Date;
  until?: Date;
}

export interface LogPage {
  logs: LogEntry[];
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
    pardons: number;
    /** 0 to 1. */
    pardon_rate: number;
    top_pardoned_words: WordCount[];
    open_appeals: number;
  };
  /** `hour` is the bucket's start: an hour for 24h, otherwise a day, in the viewer's time zone. */
  series: { hour: string; count: number }[];
}
