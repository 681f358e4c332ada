import { counted } from './text';

export const CATCH_UP = {
  /** Older messages are not read, and older punishments are not sent. */
  hours: 24,
  messagesPerChannel: 5_000,
} as const;

/** What was read in one guild after a time in which the bot heard nothing. */
export interface CatchUpReport {
  messages: number;
  channels: number;
  violations: number;
  /** What could not be read. A thread goes by its channel's name. */
  missed: { channel_id: string; channel_name: string; reason: string; cure?: string }[];
}

export type CatchUp = CatchUpReport & { id: string; timestamp: string };

export function describeCatchUp({ messages, channels, violations }: CatchUpReport): string {
  if (!messages) return 'No message could be checked.';
  const found = violations ? counted(violations, 'violation') : 'no violation';
  return `Checked ${counted(messages, 'message')} in ${counted(channels, 'channel')}, and found ${found}.`;
}
