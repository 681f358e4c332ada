import { randomUUID } from 'node:crypto';
import { findExemption, type Rules } from '@bleep/core';
import { type AnyThreadChannel, type GatewayMessageCreateDispatchData, type Guild, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Enforce } from '../actions/enforce';
import { REMOVAL_REASON } from '../actions/offence';
import type { Bot } from '../context';
import { fetchChannel, fetchMember, lineageOf, type Person, speakerOf } from '../discord/members';
import { channelObstacle } from '../discord/obstacles';
import { attempt } from '../discord/steps';

/** How long a changed title waits for the notice that names who changed it. */
const NOTICE_WAIT_MS = 1_500;
const MASK = '█';

interface Titling {
  title: string;
  key: string;
  /** Absent when only the thread's owner is known. */
  by?: Person;
  strike: boolean;
}

/** An offending title is masked. The thread is never deleted: it may hold other people's messages. */
export function createThreads({ core, client, tasks, pacer }: Bot, enforce: Enforce) {
  const handled = new LRUCache<string, true>({ max: 5_000 });
  /** The title that each thread's latest rename notice announced. */
  const announced = new LRUCache<string, string>({
    max: 1_000,
    ttl: 10 * NOTICE_WAIT_MS,
    ttlAutopurge: true,
  });

  async function maskTitle(rules: Rules, title: string): Promise<string> {
    const masked = rules.filter.censor(title, { mask: MASK });
    // What a pattern matched is still there, and goes with the rest.
    return (await core.rules.offends(rules, masked)) ? MASK.repeat(4) : masked;
  }

  async function judge(thread: AnyThreadChannel, { title, key, by, strike }: Titling): Promise<void> {
    const { guild } = thread;
    const rules = await core.rules.get(guild.id);
    if (!rules || findExemption(rules, undefined, lineageOf(thread))) return;
    if (!(await core.rules.offends(rules, title))) return;
    const owner = by ? undefined : await fetchMember(guild, thread.ownerId);
    const person = by ?? (owner && { user: owner.user, member: owner });
    const user = person?.user ?? { id: thread.ownerId, username: '', global_name: null, avatar: null };
    const member = person?.member;
    if (user.id === client.user.id || handled.has(key)) return;
    if (member && findExemption(rules, speakerOf(guild, user.id, member.roles), [])) return;
    const finding = await core.rules.inspect(rules, [{ context: 'thread_title', text: title }]);
    const name = await maskTitle(rules, title);
    if (!finding || name === title || handled.has(key)) return;
    handled.set(key, true);

    const { settings } = rules;
    const rename = () => {
      pacer.urgent();
      return client.rest.patch(Routes.channel(thread.id), {
        body: { name },
        reason: REMOVAL_REASON,
      });
    };
    await enforce({
      guild,
      channel: thread,
      user,
      member,
      rules,
      finding,
      key,
      postedAt: new Date(),
      strike: strike && member !== undefined && !user.bot,
      removal: settings.log_only
        ? undefined
        : attempt('rename', channelObstacle(thread, 'ManageThreads'), rename),
    });
  }

  async function judgeUnannounced(thread: AnyThreadChannel, title: string) {
    await tasks.pause(NOTICE_WAIT_MS);
    if (announced.get(thread.id) === title || thread.name !== title) return;
    // A moderator may have typed it, so the owner gets no strike.
    await judge(thread, { title, key: `title:${randomUUID()}`, strike: false });
  }

  return {
    created(thread: AnyThreadChannel, isNew: boolean): void {
      if (!isNew) return;
      // A forum post's first message has the thread's id, so title and body together earn one strike.
      const key = thread.parent?.isThreadOnly() ? thread.id : `title:${thread.id}`;
      tasks.run('thread', thread.guildId, judge(thread, { title: thread.name, key, strike: true }));
    },

    /** The update does not say who made it. */
    updated(before: AnyThreadChannel, thread: AnyThreadChannel): void {
      if (before.name !== thread.name)
        tasks.run('thread', thread.guildId, judgeUnannounced(thread, thread.name));
    },

    /** Discord's "… changed the title" notice, which does. */
    async renamedBy(guild: Guild, notice: GatewayMessageCreateDispatchData): Promise<void> {
      const { id, channel_id, author: user, member, content: title } = notice;
      announced.set(channel_id, title);
      const thread = guild.channels.cache.get(channel_id) ?? (await fetchChannel(guild, channel_id));
      if (thread?.isThread()) await judge(thread, { title, key: id, by: { user, member }, strike: true });
    },
  };
}

export type Threads = ReturnType<typeof createThreads>;
