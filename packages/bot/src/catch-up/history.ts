import { CATCH_UP } from '@bleep/core';
import {
  type AnyThreadChannel,
  type APIMessage,
  type APIThreadChannel,
  ChannelType,
  Constants,
  type GuildBasedChannel,
  type RESTGetAPIChannelThreadsArchivedPublicResult,
  type RouteLike,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import type { Bot } from '../context';
import type { CallOptions, Rest } from '../discord/api';
import { fetchChannel } from '../discord/members';
import { channelObstacle } from '../discord/obstacles';
import { withRetries } from '../discord/retries';

const PAGE = 100;

export const idAt = (ms: number) => (BigInt(Math.floor(ms)) - SnowflakeUtil.epoch) << 22n;
// biome-ignore lint/complexity/useMathMinMax: Math.max takes no BigInt.
export const latest = (...ids: bigint[]) => ids.reduce((a, b) => (a > b ? a : b));
export const timeOf = (id: bigint | string) => new Date(SnowflakeUtil.timestampFrom(id));

/** The newest thing in a channel. A thread's title is as new as the thread. */
export function newestIn({
  id,
  type,
  last_message_id,
}: {
  id: string;
  type: number;
  last_message_id?: string | null;
}) {
  const isThread = Constants.ThreadChannelTypes.includes(type);
  return BigInt(last_message_id ?? (isThread ? id : 0));
}

/** Behind all other requests, so that reading history never holds up a deletion. */
export const backlogCall = (guildId: string): CallOptions => ({ priority: 'backlog', guildId, retries: 0 });

const getPage = <T>(rest: Rest, route: RouteLike, query: Record<string, string>) =>
  rest.get(route, { query: new URLSearchParams({ limit: String(PAGE), ...query }) }) as Promise<T>;

/** The messages before an id, newest first. `next` is where to go on, unless that was all. */
export async function readPage(rest: Rest, channelId: string, before: bigint) {
  const messages = await getPage<APIMessage[]>(rest, Routes.channelMessages(channelId), {
    before: String(before),
  });
  const last = messages[PAGE - 1];
  return { messages, next: last && BigInt(last.id) };
}

/**
 * Gives `read` each page of the messages from `newest` back to `after`, and ends early at the limit or a stop.
 * Tells the id of the newest message that it left unread, if it saw one.
 */
export async function readHistory(
  bot: Bot,
  channel: GuildBasedChannel,
  { after, newest }: { after: bigint; newest: bigint },
  read: (messages: APIMessage[]) => Promise<void>,
): Promise<bigint> {
  const rest = bot.rest(backlogCall(channel.guildId));
  let before = newest + 1n;
  for (let count = 0; !bot.tasks.isStopping(); count += PAGE) {
    const { messages, next } = await withRetries(bot.tasks, () => readPage(rest, channel.id, before));
    const wanted = count < CATCH_UP.messagesPerChannel ? messages.filter(({ id }) => BigInt(id) > after) : [];
    await read(wanted);
    if (!next || wanted.length < PAGE) return BigInt(messages[wanted.length]?.id ?? 0);
    before = next;
  }
  return 0n;
}

/** The threads of a channel that have something after `after`, and have been archived since. */
export async function archivedThreads(bot: Bot, parent: GuildBasedChannel, after: bigint) {
  const hasPrivate = parent.type === ChannelType.GuildText && !channelObstacle(parent, 'ManageThreads');
  const rest = bot.rest(backlogCall(parent.guildId));
  const found: { thread: AnyThreadChannel; newest: bigint }[] = [];
  for (const kind of hasPrivate ? (['public', 'private'] as const) : (['public'] as const)) {
    // They come in the order in which they were archived, the latest first.
    for (let before: string | undefined, hasMore = true; hasMore; ) {
      const route = Routes.channelThreads(parent.id, kind);
      const page = await withRetries(bot.tasks, () =>
        getPage<RESTGetAPIChannelThreadsArchivedPublicResult>(rest, route, before ? { before } : {}),
      );
      const threads = page.threads as APIThreadChannel[];
      for (const listed of threads.filter((one) => newestIn(one) > after)) {
        const thread = await withRetries(bot.tasks, () => fetchChannel(parent.guild, listed.id));
        if (thread?.isThread()) found.push({ thread, newest: newestIn(listed) });
      }
      before = threads.at(-1)?.thread_metadata?.archive_timestamp;
      hasMore = page.has_more && before !== undefined && new Date(before) > timeOf(after);
    }
  }
  return found;
}
