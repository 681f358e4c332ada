import type { Severity } from '@profanity/filter-engine';
import { describePunishment, type Punishment } from './policy/ladder';
import type { StepView } from './steps';
import { counted } from './text';
import type { Violation } from './violation';

/** In the order of the queue: what people are waiting for comes before what the filter has raised. */
export const REVIEW_LABELS = {
  appeal: 'Appeal',
  erasure: 'Erasure request',
  report: 'Report',
  retry: 'Second try',
  doubtful: 'Doubtful match',
} as const;

export type ReviewKind = keyof typeof REVIEW_LABELS;
export const REVIEW_KINDS = Object.keys(REVIEW_LABELS) as ReviewKind[];

/** `confirm` holds the text against its author, or erases the member. `dismiss` does not. */
export const VERDICTS = ['confirm', 'dismiss'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** One decision for a moderator. It holds no message text, and never says who reported. */
export interface ReviewItem {
  id: string;
  kind: ReviewKind;
  /** Whom it is about. */
  user_id: string;
  username: string;
  user_avatar: string | null;
  channel_id: string | null;
  channel_name: string | null;
  /** The viewer cannot view its channel. */
  hidden?: true;
  timestamp: string;
  lapses_at: string;
  /** For an appeal or a doubtful match. */
  entry: Violation | null;
  /** For a retry or a report. */
  message_id: string | null;
  /** The entry that a retry gets round, if that was said in the same channel. */
  word: string | null;
  /** That of the strikes which confirming gives. Null where nobody answers for the message, as for a forward. */
  severity: Severity | null;
  /** How many members reported the message. */
  reports: number;
}

/** A report, a retry or an erasure request, as the log channel shows it. */
export interface StoredItem extends ReviewItem {
  verdict: Verdict | null;
  decided_by: string | null;
  log_message: Violation['log_message'];
}

export interface ReviewQueue {
  items: ReviewItem[];
  total: number;
}

/** A message as Discord has it now. It is never stored or logged. */
export interface LiveMessage {
  content: string;
  /** Its other texts, such as a poll's answers and the names of its files. */
  extras: string[];
  edited_at: string | null;
}

/** `is_edited` says that it has changed since its item was opened. */
export type OpenedMessage =
  | { state: 'gone' | 'hidden' }
  | ({ state: 'present'; is_edited: boolean } & Pick<LiveMessage, 'content' | 'extras'>);

/** What a manager may add to a list after a decision. */
export interface WordOffer {
  list: 'allowed' | 'blocked';
  word: string;
  severity?: Severity;
  /** Of ordinary messages, that a blocked word would block. */
  ordinary_share?: number;
}

export const reviewId = (kind: ReviewKind, rowId: string) => `${kind}-${rowId}`;

/** What confirming did, in sentences. */
export function describeConfirmation(
  { context, strikes_added, strike_count }: Violation,
  punishments: Punishment[] = [],
): string {
  const removal = context === 'report' || context === 'retry' ? 'The message is being removed. ' : '';
  if (!strikes_added) return `${removal}It earns no strike.`;
  const gravest = punishments.at(-1);
  const total = `It earns ${counted(strikes_added, 'strike')}, which makes ${strike_count}`;
  return `${removal}${total}${gravest ? ` and brings ${describePunishment(gravest)}` : ''}.`;
}

/** Whether a member heard what became of their request to be erased. */
export const describeErasureAnswer = (told: StepView | undefined) =>
  told?.outcome === 'done'
    ? 'They have been told.'
    : `They could not be told. ${told?.reason} /warnings shows them how it stands.`;
