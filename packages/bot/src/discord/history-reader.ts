import { type HistoryReader, joinWording, type PastMessage, type Settings } from '@bleep/core';
import type { APIMessage } from 'discord.js';
import { backlogCall, readPage } from '../catch-up/history';
import { appIdsOf, installerOf, isBlameless, senderOf } from '../events/authors';
import { collectText, type Identity, isJudged } from '../events/collect-text';
import type { DiscordApi } from './api';
import { fetchMember } from './members';
import { explain, outcomeOf } from './outcomes';

/** The catch-up's reader, for a replay. It needs no gateway connection. */
export function openHistoryReader(
  api: DiscordApi,
  own: Identity,
  guildId: string,
  settings: Settings,
  signal: AbortSignal,
): HistoryReader {
  const rest = api.rest({ ...backlogCall(guildId), retries: 2, signal });

  function toPastMessage(message: APIMessage): PastMessage {
    const { id, channel_id, timestamp, edited_timestamp, webhook_id } = message;
    const installer = installerOf(message);
    const sender = senderOf(message);
    const memberId = webhook_id && !installer ? undefined : sender.id;
    return {
      id,
      url: `${api.discordUrl}/channels/${guildId}/${channel_id}/${id}`,
      postedAt: new Date(timestamp),
      memberId,
      kind: installer ? 'app_reply' : 'message',
      appIds: appIdsOf(message),
      blamed: memberId !== undefined && !sender.bot && !isBlameless(message),
      parts: collectText(message, Boolean(edited_timestamp)),
    };
  }

  return {
    page: (channelId, before) =>
      readPage(rest, channelId, before).then(
        ({ messages, next }) => ({
          messages: messages.filter((message) => isJudged(own, message, settings)).map(toPastMessage),
          next,
        }),
        (error) => ({ failure: joinWording(explain(outcomeOf(error))) }),
      ),

    rolesOf: (userId) =>
      fetchMember(rest, guildId, userId).then(
        (member) => member?.roles ?? [],
        () => undefined,
      ),
  };
}
