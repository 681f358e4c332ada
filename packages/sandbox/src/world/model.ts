import type { APIEmbed, ChannelType, InteractionType } from 'discord-api-types/v10';
import type { AutoModRule } from '../schemas/automod';
import type { Component, Modal } from '../schemas/components';

export interface User {
  id: string;
  name: string;
  displayName: string;
  bot?: boolean;
  closedDms?: boolean;
  /** The language of their Discord client. */
  locale?: string;
  /** For the bot, whether its owner has two-factor authentication. */
  hasTwoFactor?: boolean;
}

export interface Role {
  id: string;
  name: string;
  /** A decimal bit set, as on the wire. */
  permissions: string;
  position: number;
  color: number;
  /** Made by an invite, and removed with the bot. */
  managed?: boolean;
}

export interface Member {
  userId: string;
  roles: string[];
  nick: string | null;
  joinedAt: string;
  timeoutUntil: string | null;
}

export interface Overwrite {
  id: string;
  /** 0 for a role, 1 for a member. */
  type: number;
  allow: string;
  deny: string;
}

export interface Channel {
  id: string;
  type: ChannelType;
  name: string;
  guildId?: string;
  parentId: string | null;
  position: number;
  topic: string | null;
  overwrites: Overwrite[];
  /** `changedAt` is when it was last archived or reopened. */
  thread?: { ownerId: string; archived: boolean; locked: boolean; changedAt?: number };
  /** Stays when that message is deleted. In a forum, the newest post. */
  lastMessageId?: string;
  /** When the bot last renamed it. */
  renamedAt?: number[];
  /** Whether the gateway last described it as hidden. */
  wasHidden?: boolean;
  /** The person at the other end of a DM. */
  recipientId?: string;
}

export interface Webhook {
  id: string;
  token: string;
  name: string;
  channelId: string;
  /** Null for one that an admin made. */
  applicationId: string | null;
}

export interface Guild {
  id: string;
  name: string;
  ownerId: string;
  roles: Role[];
  channels: Channel[];
  members: Record<string, Member>;
  /** People who were kicked, or whose ban was lifted, and have not come back. */
  kicked: string[];
  /** By user id. */
  bans: Record<string, { reason: string | null }>;
  webhooks: Webhook[];
  autoModRules: AutoModRule[];
  requiresTwoFactor?: boolean;
  /** Default: `en-US`. */
  locale?: string;
  unavailable?: boolean;
}

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  url: string;
  proxy_url: string;
  content_type: string;
  title?: string;
  description?: string;
  /** 8 marks a spoiler. */
  flags?: number;
}

/** A standard one has no id, and the character as its name. */
export interface Emoji {
  id: string | null;
  name: string;
}

export interface Reaction {
  emoji: Emoji;
  userIds: string[];
}

export interface Message {
  id: string;
  type: number;
  channel: Channel;
  author: User;
  content: string;
  embeds: APIEmbed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
  timestamp: string;
  editedAt: string | null;
  /** Rarer wire fields, passed on as they are: a poll, stickers, a forward's snapshot. */
  extra: Record<string, unknown>;
  /** The ids of the people and roles that it notified, and `everyone`. */
  pings: string[];
  reactions?: Reaction[];
  /** Set on an ephemeral message. */
  visibleTo?: string;
  deleted?: boolean;
}

/** One thing that the bot did. */
export interface Action {
  type:
    | 'delete'
    | 'timeout'
    | 'kick'
    | 'ban'
    | 'repost'
    | 'send'
    | 'edit'
    | 'lift-timeout'
    | 'lift-ban'
    | 'nickname'
    | 'remove-reaction'
    | 'create-channel'
    | 'edit-channel'
    | 'delete-channel';
  at: string;
  guildId?: string;
  channelId?: string;
  messageId?: string;
  /** The author of a deleted message, the member acted on, or the recipient of a DM. */
  userId?: string;
  /** The audit log reason. */
  reason?: string;
  /** The bot deleted a message of its own. */
  own?: boolean;
  bulk?: boolean;
  until?: string;
  nick?: string | null;
  content?: string;
  embeds?: APIEmbed[];
  pings?: string[];
  /** Whose name and picture a repost shows. */
  username?: string;
  avatarUrl?: string;
}

/** One OAuth token pair. */
export interface Grant {
  userId: string;
  scopes: string[];
  accessToken: string;
  refreshToken: string;
  expiresAt: number;
}

/** A REST request and the sandbox's answer. */
export interface Exchange {
  at: number;
  method: string;
  /** Without `/api/v10` and the query. */
  path: string;
  query: Record<string, unknown>;
  /** The JSON body, or a multipart request's `payload_json`. */
  body?: unknown;
  status: number;
  response?: unknown;
  /** The answer came from `failRequests`. */
  injected?: boolean;
}

export interface Choice {
  name: string;
  value: string | number;
}

export interface Outcome {
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

export interface Interaction {
  id: string;
  type: InteractionType;
  user: User;
  channel: Channel;
  startedAt: number;
  /** The message whose component was used. */
  source?: Message;
  acknowledged?: boolean;
  /** What `@original` names. */
  original?: Message;
  /** A modal that the bot opened and the person has not yet submitted. */
  modal?: Modal;
  /** Hands the bot's answer to whoever started the interaction. Only the first call counts. */
  settle(outcome: Outcome): void;
}
