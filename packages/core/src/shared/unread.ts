import { TEXT_FILE } from './product';
import { counted } from './text';

const { member, server } = TEXT_FILE.bytesPerMinute;

const REASONS = {
  too_many_texts: { noun: 'text', why: 'too many were waiting to be checked' },
  too_many_files: {
    noun: 'text file',
    why: `in a minute, ${member / 1e6} MB is read from one member and ${server / 1e6} MB from all`,
  },
  spool_full: { noun: 'text', why: 'the database was away, and there was no room to record more' },
  file_late: { noun: 'text file', why: 'the download failed or had to wait too long' },
};

export type UnreadReason = keyof typeof REASONS;

/** What one author posted in one place, and the filter did not read. */
export interface Unread {
  reason: UnreadReason;
  count: number;
  /** Empty for a nickname. */
  channel_id: string;
  user_id: string;
  /** Null for an app or a webhook. */
  username: string | null;
}

/** As the dashboard lists it. `hour` is the start of the hour. */
export type UnreadReport = Unread & { hour: string; channel_name: string | null };

export function describeUnread({ reason, count }: Unread): string {
  const { noun, why } = REASONS[reason];
  return `${counted(count, noun)} went unread: ${why}.`;
}
