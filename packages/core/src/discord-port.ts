import type { FollowUpActions } from './enforcement/actions';
import type { Outcome } from './enforcement/step';
import type { Text } from './rules/decide';
import type { Channel, LiveMessage, Role, Settings } from './shared';

export interface Overwrite {
  /** A role or a member. */
  id: string;
  allow: bigint;
  deny: bigint;
}

export interface GuildLayout {
  /** Channels in Discord's order, then active threads. */
  channels: (Channel & { overwrites: Overwrite[]; lastMessageId?: string })[];
  /** With @everyone, whose id is the guild's. */
  roles: (Omit<Role, 'memberCount'> & { permissions: bigint; managed: boolean })[];
  ownerId: string;
  bot: { id: string; roleIds: string[] };
  /** The guild requires two-factor authentication for moderation, and the bot's owner has none. */
  lacksTwoFactor?: boolean;
  /** Its primary language, such as `pt-BR`. Only a Community server can choose another than `en-US`. */
  locale?: string;
}

/** A keyword rule of AutoMod. */
export interface KeywordRule {
  name: string;
  creatorId: string;
  enabled: boolean;
  /** Whether it stops a message, and does not only report it. */
  blocks: boolean;
  lists: { keyword_filter?: string[]; regex_patterns?: string[]; allow_list?: string[] };
  exemptRoles: string[];
  exemptChannels: string[];
}

export interface GuildMember {
  id: string;
  /** The username. */
  name: string;
  isOwner: boolean;
  roleIds: string[];
}

export interface MemberState extends Pick<GuildMember, 'name' | 'roleIds'> {
  avatar: string | null;
  /** It may be in the past. */
  timeoutUntil: Date | null;
}

/** A message from a channel's history. It is never stored or logged. */
export interface PastMessage extends Omit<Text, 'channelIds' | 'speaker'> {
  id: string;
  url: string;
  postedAt: Date;
  /** Absent for a webhook, which has no roles. */
  memberId?: string;
}

/** Reads a guild's history behind all other requests. Neither method rejects. */
export interface HistoryReader {
  /** The messages before an id that the filter reads, newest first. `next` is where to go on, unless that was all. */
  page(
    channelId: string,
    before: bigint,
  ): Promise<{ messages: PastMessage[]; next?: bigint } | { failure: string }>;
  /** None for someone who has left, and undefined when Discord does not say. */
  rolesOf(userId: string): Promise<string[] | undefined>;
}

/**
 * What core needs from Discord, in every kind of process. A method rejects with a `Refusal` when Discord
 * cannot be reached (`unavailable`) or the bot is not in the guild (`not_found`).
 */
export interface DiscordPort {
  /** Always fresh: core does the caching. It lacks the channels that the bot cannot view. */
  fetchLayout(guildId: string): Promise<GuildLayout>;
  /** Finds archived threads too. Undefined when it does not exist or belongs to another guild. */
  fetchChannel(guildId: string, channelId: string): Promise<Channel | undefined>;
  fetchRoleMemberCounts(guildId: string): Promise<Record<string, number>>;
  /** Needs Manage Server. */
  fetchKeywordRules(guildId: string): Promise<KeywordRule[]>;
  /** The member with that id, or some of those whose username or nickname begins so. */
  findMembers(guildId: string, idOrName: string): Promise<GuildMember[]>;
  /** Undefined for someone who is not in the guild. */
  fetchMember(guildId: string, userId: string): Promise<MemberState | undefined>;
  /** Undefined when it or its channel has gone. */
  fetchMessage(channelId: string, messageId: string): Promise<LiveMessage | undefined>;
  /** The signal gives up what has yet to be answered. */
  openHistory(guildId: string, settings: Settings, signal: AbortSignal): Promise<HistoryReader>;
  /** These never reject. */
  followUps: FollowUpActions;
  /** Tells a member what became of their request to be erased. It never rejects either. */
  answerErasure(guildId: string, userId: string, isErased: boolean, settings: Settings): Promise<Outcome>;
  postFile(channelId: string, message: { content: string; name: string; data: Uint8Array }): Promise<void>;
}
