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

function get<T>({ rest, tasks }: Bot, guildId: string, route: RouteLike, query: Record<string, string>) {
  const request = { query: new URLSearchParams({ limit: String(PAGE), ...query }) };
  return withRetries(
    tasks,
    () => rest({ priority: 'backlog', guildId, retries: 0 }).get(route, request) as Promise<T>,
  );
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
  let before = newest + 1n;
  for (let count = 0; !bot.tasks.isStopping(); count += PAGE) {
    const route = Routes.channelMessages(channel.id);
    const page = await get<APIMessage[]>(bot, channel.guildId, route, { before: String(before) });
    const wanted = count < CATCH_UP.messagesPerChannel ? page.filter(({ id }) => BigInt(id) > after) : [];
    await read(wanted);
    if (wanted.length < PAGE) return BigInt(page[wanted.length]?.id ?? 0);
    before = BigInt(page.at(-1)?.id ?? 0);
  }
  return 0n;
}

/** The threads of a channel that have something after `after`, and have been archived since. */
export async function archivedThreads(bot: Bot, parent: GuildBasedChannel, after: bigint) {
  const hasPrivate = parent.type === ChannelType.GuildText && !channelObstacle(parent, 'ManageThreads');
  const found: { thread: AnyThreadChannel; newest: bigint }[] = [];
  for (const kind of hasPrivate ? (['public', 'private'] as const) : (['public'] as const)) {
    // They come in the order in which they were archived, the latest first.
    for (let before: string | undefined, hasMore = true; hasMore; ) {
      const route = Routes.channelThreads(parent.id, kind);
      const page = await get<RESTGetAPIChannelThreadsArchivedPublicResult>(
        bot,
        parent.guildId,
        route,
        before ? { before } : {},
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
