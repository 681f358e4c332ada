import { randomUUID } from 'node:crypto';
import type { AnyThreadChannel, GatewayMessageCreateDispatchData, Guild } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { STAND_IN_TITLE } from '../actions/rename';
import type { Bot } from '../context';
import { fetchChannel, fetchMember, type Person, unknownUser } from '../discord/members';
import { asNobodys, type DiscordText, decide } from '../text';
import type { Pipeline } from './pipeline';

/** How long a changed title waits for the notice that names who changed it. */
const NOTICE_WAIT_MS = 1_500;

interface Titling {
  title: string;
  key: string;
  /** Absent when only the thread's owner is known. */
  by?: Person;
  blameless?: boolean;
}

/** A forum post's first message has the thread's id, so title and body together earn one strike. */
export const titleKey = ({ id, parent }: AnyThreadChannel) => (parent?.isThreadOnly() ? id : `title:${id}`);

/** An offending title is masked. The thread is never deleted: it may hold other people's messages. */
export function createThreads(bot: Bot, { intake, enforcer }: Pipeline) {
  const { core, client, tasks } = bot;
  const handled = new LRUCache<string, true>({ max: 5_000 });
  /** The title that each thread's latest rename notice announced. */
  const announced = new LRUCache<string, string>({
    max: 1_000,
    ttl: 10 * NOTICE_WAIT_MS,
    ttlAutopurge: true,
  });

  async function judgeTitle(thread: AnyThreadChannel, { title, key, by, blameless }: Titling) {
    const { guild } = thread;
    const rules = await core.rules.get(guild.id);
    // Finding the owner costs a request, which a clean title is spared.
    if (!rules?.settings.enabled || title === STAND_IN_TITLE || !(await core.rules.offends(rules, title)))
      return undefined;
    const owner = by ? undefined : await fetchMember(client.rest, guild.id, thread.ownerId);
    const { user, member } = by ?? {
      user: owner?.user ?? unknownUser(thread.ownerId),
      member: owner,
    };
    if (user.id === client.user.id || handled.has(key)) return undefined;
    const parts = [{ context: 'thread_title', text: title } as const];
    const text: DiscordText = { kind: 'title', guild, channel: thread, user, member, parts, blameless };
    const { decision } = await decide(bot, rules, text);
    return decision && { text: blameless ? asNobodys(text) : text, decision };
  }

  async function check(thread: AnyThreadChannel, titling: Titling): Promise<void> {
    const { key, by } = titling;
    const source = {
      guildId: thread.guildId,
      channelId: thread.parentId ?? thread.id,
      user: by?.user ?? unknownUser(thread.ownerId),
    };
    const found = await intake.admit(source, () => judgeTitle(thread, titling));
    if (!found || handled.has(key)) return;
    handled.set(key, true);
    await enforcer.enforce({ ...found.text, key, postedAt: new Date() }, found.decision);
  }

  async function checkUnannounced(thread: AnyThreadChannel, title: string) {
    await tasks.pause(NOTICE_WAIT_MS);
    if (announced.get(thread.id) === title || thread.name !== title) return;
    // A moderator may have typed it, so it is not the owner's.
    await check(thread, { title, key: `title:${randomUUID()}`, blameless: true });
  }

  return {
    created(thread: AnyThreadChannel, isNew: boolean): void {
      if (isNew)
        tasks.run('thread', thread.guildId, check(thread, { title: thread.name, key: titleKey(thread) }));
    },

    /** The update does not say who made it. */
    updated(before: AnyThreadChannel, thread: AnyThreadChannel): void {
      if (before.name !== thread.name)
        tasks.run('thread', thread.guildId, checkUnannounced(thread, thread.name));
    },

    /** Discord's "… changed the title" notice, which does. */
    async renamedBy(guild: Guild, notice: GatewayMessageCreateDispatchData): Promise<void> {
      const { id, channel_id, author: user, member, content: title } = notice;
      announced.set(channel_id, title);
      const thread = guild.channels.cache.get(channel_id) ?? (await fetchChannel(guild, channel_id));
      if (thread?.isThread()) await check(thread, { title, key: id, by: { user, member } });
    },
  };
}

export type Threads = ReturnType<typeof createThreads>;
