import type { Severity } from '@profanity/filter-engine';
import { counted, formatCount } from './text';

export const REPLAY = {
  /** The newest, over all channels. */
  messages: 10_000,
  /** Under the minute after which proxies give up on a request. */
  seconds: 50,
  /** History does not say which roles an author has, and asking costs a request for each. */
  authors: 100,
  entries: 50,
  /** For each entry. */
  examples: 3,
  spellings: 5,
} as const;

export interface ReplayEntry {
  word: string;
  kind: 'built_in' | 'word' | 'pattern';
  /** The named list that has it. */
  list: string | null;
  /** It is only being tried, and is not stored. */
  is_new: boolean;
  severity: Severity;
  /** Messages. */
  count: number;
  examples: { channel_id: string; message_id: string; url: string }[];
  /** Its commonest other spellings that can be allowed by themselves. A pattern has none. */
  spellings: { typed: string; count: number }[];
}

/** What some rules would have done to a server's recent messages. */
export interface Replay {
  messages: number;
  channels: number;
  /** When the oldest of them was posted. */
  since: string | null;
  flagged: number;
  /** Those of the flagged that would earn no strike unless a moderator confirms them. */
  doubtful: number;
  /** Not among the flagged: they match, but their author's roles spare them. */
  spared: number;
  /** Authors of flagged messages whose roles were not looked up. They count as having none. */
  unknown_authors: number;
  /** The commonest first. */
  entries: ReplayEntry[];
  /** Null when it read all that it could. */
  stopped: 'limit' | 'time' | 'cancelled' | null;
  /** What the bot could not read. A thread goes by its channel's name. */
  unread: { channel_id: string; channel_name: string; reason: string }[];
  /** How many channels were left out because the asker cannot read them. */
  closed_channels: number;
}

export const describeProgress = (messages: number) =>
  `Read ${formatCount(messages)} of up to ${counted(REPLAY.messages, 'message')}…`;

export function describeReplay({ messages, channels, flagged }: Replay): string {
  if (!messages) return 'No message could be read';
  const read = `${counted(messages, 'message')} in ${counted(channels, 'channel')}`;
  if (!flagged) return `None of ${read} would be caught`;
  return `${formatCount(flagged)} of ${read} would be caught (${Number(((flagged / messages) * 100).toPrecision(2))}%)`;
}

const STOPPED = {
  limit: `It reads the latest ${counted(REPLAY.messages, 'message')}, and no more.`,
  time: `It stopped after ${REPLAY.seconds} seconds, its limit.`,
  cancelled: 'It was stopped early.',
};

/** What qualifies the figures, a sentence each. */
export function replayNotes({
  doubtful,
  spared,
  unknown_authors,
  stopped,
  closed_channels,
}: Replay): string[] {
  return [
    doubtful > 0 && `Doubtful, and so without a strike: ${formatCount(doubtful)}.`,
    spared > 0 &&
      `Not counted, because their author is exempt or has a role that spares them: ${formatCount(spared)}.`,
    unknown_authors > 0 &&
      `The roles of ${counted(unknown_authors, 'author')} were not looked up, so they count as having none.`,
    closed_channels > 0 && `Left out, because you cannot read them: ${counted(closed_channels, 'channel')}.`,
    stopped && STOPPED[stopped],
  ].filter((note) => typeof note === 'string');
}
