import type { FollowUpActions } from './enforcement/actions';
import type { Outcome } from './enforcement/step';
import type { Channel, LiveMessage, Role } from './shared';

export interface Overwrite {
  /** A role or a member. */
  id: string;
  allow: bigint;
  deny: bigint;
}

export interface GuildLayout {
  /** Channels in Discord's order, then active threads. */
  channels: (Channel & { overwrites: Overwrite[] })[];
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
  /** These never reject. */
  followUps: FollowUpActions;
  /** Tells a member what became of their request to be erased. It never rejects either. */
  answerErasure(guildId: string, userId: string, isErased: boolean): Promise<Outcome>;
  postFile(channelId: string, message: { content: string; name: string; data: Uint8Array }): Promise<void>;
}
