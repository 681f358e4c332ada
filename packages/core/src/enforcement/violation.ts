import type { Decision } from '../rules/decide';
import type { Finding } from '../rules/inspect';
import type { Escalation, Violation, ViolationContext } from '../shared';
import type { Step } from './step';

/** Who posted an offending text, where and when. */
export interface PostedText {
  guildId: string;
  /** The message id, or another name that a replay of the same event would get. Never made from its text. */
  key: string;
  /** When it was posted or edited, by Discord's clock. */
  postedAt: Date;
  author: { id: string; name: string; avatar: string | null; isWebhook?: boolean };
  /** Absent for a nickname. */
  channel?: { id: string; name: string; thread?: { parentId: string; parentName: string; type: number } };
  /** The messages that hold it. */
  messageIds?: string[];
  /** It has words of a message, which can be handed back. */
  isReturnable?: boolean;
}

/** What the steps that come before a violation's row need to know of it. */
export interface ViolationPlace {
  guild_id: string;
  user_id: string;
  channel_id: string | null;
  context: ViolationContext;
  /** It was found after downtime. */
  is_backlog: boolean;
}

/** A violation on its way to the database, by the names of its columns. The spool holds it as JSON. */
export interface NewViolation extends Finding, ViolationPlace {
  key: string;
  /** Tells a retry of this write from a replay of its event. */
  attempt: string;
  username: string;
  user_avatar: string | null;
  channel_name: string;
  thread?: { parent_id: string; type: number };
  detection_ms: number;
  strikes_added: number;
  strikes_withheld: number;
  /** When it was posted, if it is certain and its author answers for it. */
  certain_at: string | null;
  /** For a doubtful match that is worth a moderator's look. */
  review_until: string | null;
  /** For one that a moderator found. */
  confirmed_at?: string;
  confirmed_by_id?: string;
  confirmed_by?: string;
  created_at: string;
  posted_at: string;
  /** The policy when it was posted. Its punishments are planned as it is stored, once its strikes are counted. */
  escalation: Escalation;
  strikes_since: string;
  /** Null leaves its steps to whichever bot has the guild. */
  runner: string | null;
  steps: Step[];
}

export interface StoredViolation extends ViolationPlace {
  id: string;
  attempt: string | null;
  /** The end of the timeout that it caused. */
  timeout_until: Date | null;
  steps: Step[];
  shown: Violation;
}

/** A violation whose steps are being taken. `Text` is the bot's own form of a text. */
export interface OpenViolation<Text> {
  place: ViolationPlace;
  runner: string;
  steps: Step[];
  /** Gives undefined if it gets no row, as when its event was stored before. */
  storing: Promise<StoredViolation | undefined>;
  stored?: StoredViolation;
  /** Names it until it is stored. */
  attempt?: string;
  /** The dashboards have not been told of it. */
  isNew: boolean;
  live?: { text: Text; decision: Decision };
  timeoutUntil?: Date;
  /** Its timeout has had to wait for a rate limit. */
  isTimeoutLimited?: boolean;
  requestedBy?: string;
  onRemedied?(steps: readonly Step[]): void;
}

export const memberOf = ({ guild_id, user_id }: Pick<ViolationPlace, 'guild_id' | 'user_id'>) =>
  `${guild_id}/${user_id}`;
