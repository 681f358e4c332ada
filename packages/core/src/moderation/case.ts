import type { Finding } from '../rules/inspect';
import type { Punishment, PunishmentName, RemedyName } from '../shared';

/** The planned steps other than the punishments, and all that another process needs to resume them. No text. */
export interface Work {
  /** Only this runner may claim a step or store an outcome. */
  runner: string;
  /** Null in log-only mode. */
  remedy: RemedyName | null;
  messageId?: string;
  /** The earlier parts of a word that was split over messages. */
  partIds?: string[];
  /** Whether its author answers for it. */
  blamed: boolean;
  /** Who is told, and how. */
  reports: ('dm' | 'text' | 'notice' | 'log')[];
  /** It was found after downtime. */
  isBacklog?: boolean;
  /** When each punishment was last about to be sent. Without an outcome, it may or may not have been. */
  claims?: Partial<Record<PunishmentName, string>>;
  /** Its punishments stay cancelled when the pardon is undone. */
  wasPardoned?: boolean;
  /** Every outcome is stored, and only the log channel's entry is left. */
  isSettled?: boolean;
}

export interface Violation extends Finding {
  guildId: string;
  /** The message id, or another name that a replay of the same event would get. Never made from its text. */
  key: string;
  user: { id: string; name: string; avatar: string | null };
  channel: { id: string; name: string; thread?: { parent_id: string; type: number } } | null;
  strikesAdded: number;
  detectionMs: number;
  /** When it was posted or edited, by Discord's clock. */
  postedAt: Date;
  work: Work;
}

/** A stored violation, as its runner sees it. */
export interface Case {
  id: string;
  guildId: string;
  userId: string;
  /** This violation's included; 0 when none was counted. */
  strikes: number;
  plan: Punishment[];
  work: Work;
}
