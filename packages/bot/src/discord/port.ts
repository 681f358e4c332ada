import {
  type Channel,
  type DiscordPort,
  type GuildLayout,
  type GuildMember,
  isSnowflake,
  type KeywordRule,
  PRODUCT_NAME,
  Refusal,
  TWO_FACTOR,
} from '@bleep/core';
import {
  type APIApplication,
  type APIAutoModerationRule,
  type APIGuild,
  type APIGuildChannel,
  type APIGuildMember,
  type APIMessage,
  type APIThreadChannel,
  type APIUser,
  AutoModerationActionType,
  AutoModerationRuleTriggerType,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  GuildMFALevel,
  type RouteLike,
  Routes,
} from 'discord.js';
import { createFollowUps } from '../actions/registry';
import { collectText } from '../events/collect-text';
import { erasureMessage } from '../messages/answer';
import { translationFor } from '../translations';
import type { DiscordApi } from './api';
import { openHistoryReader } from './history-reader';
import { attempt, explain, hasCode, outcomeOf } from './outcomes';
import { post, postDirect } from './post';

/** Someone is looking at a page while these calls run. */
const MAX_WAIT_MS = 8_000;
const MEMBERS_FOUND = 25;

type ListedChannel = APIGuildChannel & { position?: number; last_message_id?: string | null };

function toChannel({ id, name, type, parent_id }: ListedChannel | APIThreadChannel): Channel {
  return { id, name, type, parent_id: parent_id ?? null };
}

/** As the sidebar has them: loose channels, then each category with its own. */
function inSidebarOrder(channels: ListedChannel[]): ListedChannel[] {
  const sorted = channels.toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0));
  const childrenOf = (id: string) => sorted.filter((channel) => channel.parent_id === id);
  const top = sorted.filter((channel) => !sorted.some(({ id }) => id === channel.parent_id));
  return top
    .map((channel) => [channel, ...childrenOf(channel.id)])
    .sort((a, b) => Number(a.length > 1) - Number(b.length > 1))
    .flat();
}

function toKeywordRule(rule: APIAutoModerationRule): KeywordRule {
  return {
    name: rule.name,
    creatorId: rule.creator_id,
    enabled: rule.enabled,
    blocks: rule.actions.some(({ type }) => type === AutoModerationActionType.BlockMessage),
    lists: rule.trigger_metadata,
    exemptRoles: rule.exempt_roles,
    exemptChannels: rule.exempt_channels,
  };
}

const isNoMember = (error: unknown) =>
  hasCode(error, Code.UnknownMember, Code.UnknownUser, Code.InvalidFormBodyOrContentType);

function refuse(error: unknown): never {
  if (hasCode(error, Code.TwoFactorAuthenticationIsRequired))
    throw new Refusal('invalid', `${TWO_FACTOR.reason} ${TWO_FACTOR.cure}`);
  if (hasCode(error, Code.UnknownGuild, Code.MissingAccess, Code.UnknownMember)) {
    throw new Refusal('not_found', `${PRODUCT_NAME} is not in that server.`);
  }
  throw new Refusal('unavailable', 'Discord cannot be reached. Try again in a moment.');
}

/** Core's view of Discord. It needs no gateway connection, so web processes use it too. */
export function createDiscordPort(api: DiscordApi): DiscordPort {
  const rest = api.rest({ priority: 'action', retries: 1, deadlineMs: MAX_WAIT_MS });
  const get = <T>(route: RouteLike) => rest.get(route) as Promise<T>;
  let botId: string | undefined;

  async function fetchLayout(guildId: string): Promise<GuildLayout> {
    botId ??= (await get<APIUser>(Routes.user())).id;
    // Alone first: in a server without the bot, this is the only call refused.
    const member = await get<APIGuildMember>(Routes.guildMember(guildId, botId));
    const [channels, { threads }, { roles, owner_id, mfa_level, preferred_locale }] = await Promise.all([
      get<ListedChannel[]>(Routes.guildChannels(guildId)),
      get<{ threads: APIThreadChannel[] }>(Routes.guildActiveThreads(guildId)),
      get<APIGuild>(Routes.guild(guildId)),
    ]);
    return {
      channels: [
        ...inSidebarOrder(channels).map((channel) => ({
          ...toChannel(channel),
          lastMessageId: channel.last_message_id ?? undefined,
          overwrites: (channel.permission_overwrites ?? []).map(({ id, allow, deny }) => ({
            id,
            allow: BigInt(allow),
            deny: BigInt(deny),
          })),
        })),
        ...threads.map((thread) => ({
          ...toChannel(thread),
          lastMessageId: thread.last_message_id ?? undefined,
          overwrites: [],
        })),
      ],
      roles: roles.map(({ id, name, position, color, colors, permissions, managed }) => ({
        id,
        name,
        position,
        color: colors?.primary_color ?? color,
        permissions: BigInt(permissions),
        managed,
      })),
      ownerId: owner_id,
      bot: { id: botId, roleIds: member.roles },
      locale: preferred_locale,
      // A bot's account reports its owner's.
      lacksTwoFactor:
        mfa_level === GuildMFALevel.Elevated && (await get<APIUser>(Routes.user())).mfa_enabled === false,
    };
  }

  async function findMembers(guildId: string, wanted: string): Promise<GuildMember[]> {
    const query = new URLSearchParams({ query: wanted, limit: String(MEMBERS_FOUND) });
    const members = isSnowflake(wanted)
      ? [await get<APIGuildMember>(Routes.guildMember(guildId, wanted))]
      : ((await rest.get(Routes.guildMembersSearch(guildId), { query })) as APIGuildMember[]);
    const { owner_id } = await get<APIGuild>(Routes.guild(guildId));
    return members.map(({ user, roles }) => ({
      id: user.id,
      name: user.username,
      isOwner: user.id === owner_id,
      roleIds: roles,
    }));
  }

  return {
    fetchLayout: (guildId) => fetchLayout(guildId).catch(refuse),

    async fetchChannel(guildId, channelId) {
      try {
        const channel = await get<ListedChannel>(Routes.channel(channelId));
        return channel.guild_id === guildId ? toChannel(channel) : undefined;
      } catch (error) {
        const absent = hasCode(
          error,
          Code.UnknownChannel,
          Code.MissingAccess,
          Code.InvalidFormBodyOrContentType,
        );
        return absent ? undefined : refuse(error);
      }
    },

    fetchRoleMemberCounts: (guildId) =>
      get<Record<string, number>>(Routes.guildRoleMemberCounts(guildId)).catch(refuse),

    async fetchKeywordRules(guildId) {
      const rules = await get<APIAutoModerationRule[]>(Routes.guildAutoModerationRules(guildId)).catch(
        refuse,
      );
      return rules
        .filter((rule) => rule.trigger_type === AutoModerationRuleTriggerType.Keyword)
        .map(toKeywordRule);
    },

    findMembers: (guildId, wanted) =>
      findMembers(guildId, wanted).catch((error) => (isNoMember(error) ? [] : refuse(error))),

    async fetchMember(guildId, userId) {
      try {
        const member = await get<APIGuildMember>(Routes.guildMember(guildId, userId));
        const { user, roles: roleIds, communication_disabled_until: until } = member;
        return {
          name: user.username,
          avatar: user.avatar,
          roleIds,
          timeoutUntil: until ? new Date(until) : null,
        };
      } catch (error) {
        return isNoMember(error) ? undefined : refuse(error);
      }
    },

    async fetchMessage(channelId, messageId) {
      try {
        const message = await get<APIMessage>(Routes.channelMessage(channelId, messageId));
        const extras = collectText(message, false).filter(({ context }) => context !== 'message');
        return {
          content: message.content,
          extras: extras.map(({ text }) => text),
          edited_at: message.edited_timestamp,
        };
      } catch (error) {
        if (hasCode(error, Code.UnknownMessage, Code.UnknownChannel)) return undefined;
        if (!hasCode(error, Code.MissingAccess, Code.MissingPermissions)) refuse(error);
        throw new Refusal(
          'conflict',
          `${PRODUCT_NAME} lacks View Channels or Read Message History there, so it cannot read the message.`,
        );
      }
    },

    async openHistory(guildId, settings, signal) {
      const [user, application] = await Promise.all([
        get<APIUser>(Routes.user()),
        get<APIApplication>(Routes.currentApplication()),
      ]).catch(refuse);
      return openHistoryReader(api, { user, application }, guildId, settings, signal);
    },

    followUps: createFollowUps(rest),

    answerErasure: (guildId, userId, isErased, { member_language }) =>
      attempt(undefined, async () => {
        const { name, preferred_locale } = await get<APIGuild>(Routes.guild(guildId));
        const t = translationFor(member_language, preferred_locale);
        await postDirect(rest, userId, { content: erasureMessage(t, name, isErased) });
      }),

    async postFile(channelId, { content, name, data }) {
      try {
        await post(
          api.rest({ priority: 'log', retries: 1 }),
          channelId,
          { content },
          { files: [{ name, data }] },
        );
      } catch (error) {
        if (!(error instanceof DiscordAPIError)) refuse(error);
        throw new Refusal('not_found', `The file could not be posted. ${explain(outcomeOf(error)).reason}`);
      }
    },
  };
}
