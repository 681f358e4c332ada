import type { Outcome, Reason, StandingNotice } from '@bleep/core';
import { within } from '@bleep/core';
import { type APIMessage, type GuildBasedChannel, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../context';
import { postingObstacle } from '../discord/obstacles';
import { attempt, failed, skipped } from '../discord/outcomes';
import { edit, nonceFor, post } from '../discord/post';
import { withRetries } from '../discord/retries';
import { Cancelled } from '../discord/scheduler';
import { NOTICE_LINES, noticeMessage, noticeSentence } from '../messages/member';
import { type Voice, voiceOf } from '../messages/voice';
import { createBatches } from '../support/batches';
import { channelOf, type Handler, restFor, type StoredCall } from './handler';

const LIFETIME_MS = 8_000;
/** Longer than Discord's wait between one round of timeouts and the next, so that one notice lasts a raid. */
const FLOOD_LIFETIME_MS = 15_000;
/** Between one change to a channel's notice and the next, so that a raid costs few requests. */
const GAP_MS = 1_000;
/** Discord keeps a nonce for "a few minutes". */
const NONCE_MS = 3 * 60_000;
const STORE_WAIT_MS = 1_000;

interface Request {
  channel: GuildBasedChannel;
  call: StoredCall;
  resolve(outcome: Outcome): void;
}

interface Notice {
  id: string;
  /** Each member's latest sentence. */
  lines: Map<string, string>;
  expiresAt: number;
  stored: Promise<unknown>;
}

const lifetimeOf = (lines: Notice['lines']) => (lines.size > NOTICE_LINES ? FLOOD_LIFETIME_MS : LIFETIME_MS);
const lineOf = ({ t }: Voice, { place, violation, steps }: StoredCall) =>
  [place.user_id, noticeSentence(t, violation, steps)] as const;

/** One short-lived notice in a channel at a time. Later offenders are merged into it. */
export function createNotices(bot: Bot) {
  const { core, tasks } = bot;
  const byChannel = new Map<string, Notice>();
  const byId = new Map<string, Notice>();
  /** By nonce. Only the gateway tells the id of one whose answer was lost. */
  const sent = new LRUCache<string, { channel: GuildBasedChannel; lines: Notice['lines'] }>({
    max: 1_000,
    ttl: NONCE_MS,
  });

  const voiceFor = async ({ guild, live }: StoredCall) =>
    voiceOf(guild, live?.decision.rules ?? (await core.rules.config(guild.id)));

  async function remove(notice: StandingNotice): Promise<void> {
    const rest = bot.rest({ priority: 'notice', guildId: notice.guild_id, retries: 0 });
    const route = Routes.channelMessage(notice.channel_id, notice.message_id);
    const { reason } = await attempt(undefined, () => withRetries(tasks, () => rest.delete(route)));
    if (reason?.code !== 'no_answer' && reason?.code !== 'stopped')
      await core.enforcement.notices.remove(notice);
  }

  /** Stores its id, and removes it when its time is up. */
  function track(
    { id: channel_id, guildId: guild_id }: GuildBasedChannel,
    id: string,
    lines: Notice['lines'],
  ): Notice {
    const known = byId.get(id);
    if (known) return known;
    const row = { guild_id, channel_id, message_id: id };
    const notice = {
      id,
      lines,
      expiresAt: Date.now() + lifetimeOf(lines),
      stored: core.enforcement.notices.add(row),
    };
    async function expire() {
      while (Date.now() < notice.expiresAt && !tasks.isStopping())
        await tasks.pause(notice.expiresAt - Date.now());
      if (byChannel.get(channel_id) === notice) byChannel.delete(channel_id);
      await remove(row).finally(() => byId.delete(id));
    }
    byId.set(id, notice);
    tasks.run('notice', guild_id, Promise.all([notice.stored, expire()]));
    return notice;
  }

  /** A repeat of it, by this process or another, gets the same message from Discord. */
  async function postOnce(
    channel: GuildBasedChannel,
    call: StoredCall,
    voice: Voice,
    lines: Notice['lines'],
    isRepeat: boolean,
  ) {
    const nonce = nonceFor(
      'notice',
      call.violation.id,
      call.violation.confirmed_at ?? call.violation.timestamp,
    );
    async function prepare() {
      const refusal = await call.claim(new Date());
      if (refusal) throw new Cancelled(refusal);
      sent.set(nonce, { channel, lines });
      return {};
    }
    const wouldReopen = (): Reason | undefined =>
      channel.isThread() && channel.locked && channel.archived ? { code: 'would_reopen' } : undefined;
    const rest = restFor(bot, call, {
      priority: 'notice',
      retries: 3,
      prepare: isRepeat ? undefined : prepare,
      cancelReason: () => wouldReopen() ?? (isRepeat ? undefined : call.cancelReason()),
    });
    const notice = track(
      channel,
      (await post(rest, channel.id, { content: noticeMessage(voice, lines) }, { nonce })).id,
      lines,
    );
    await within(STORE_WAIT_MS, notice.stored, undefined);
    return notice;
  }

  /** The first request is the one whose step is claimed for the post. */
  async function show({ channel, call }: Request, batch: Request[]): Promise<void> {
    const voice = await voiceFor(call);
    const notice = byChannel.get(channel.id);
    const lines = new Map([...(notice?.lines ?? []), ...batch.map((one) => lineOf(voice, one.call))]);
    if (!notice) return void byChannel.set(channel.id, await postOnce(channel, call, voice, lines, false));
    notice.expiresAt = Date.now() + lifetimeOf(lines);
    const content = noticeMessage(voice, lines);
    if (content !== noticeMessage(voice, notice.lines))
      await edit(restFor(bot, call, { priority: 'notice', retries: 3 }), channel.id, notice.id, { content });
    notice.lines = lines;
  }

  const batches = createBatches<Request>(tasks, 'notice', async (queue, channelId) => {
    const batch = queue.splice(0).filter(({ call, resolve }) => {
      const reason = call.cancelReason();
      if (reason) resolve({ state: 'cancelled', reason });
      return !reason;
    });
    const leader = batch.at(-1);
    if (!leader) return;
    const outcome = await attempt(undefined, () => show(leader, batch));
    // A moderator may have deleted the notice; the next offender gets a new one.
    if (outcome.reason?.code === 'message_gone') byChannel.delete(channelId);
    if (outcome.reason?.code === 'pardoned') queue.unshift(...batch.splice(0, batch.length - 1));
    for (const { resolve } of batch) resolve(outcome);
    await tasks.pause(GAP_MS);
  });

  const handler: Handler<StoredCall> = async (call) => {
    const channel = await channelOf(call);
    if (!channel) return skipped({ code: 'channel_gone' });
    const obstacle = postingObstacle(channel);
    if (obstacle) return failed(obstacle);
    const { claimed_at } = call.step;
    if (!claimed_at) return new Promise((resolve) => batches.add(channel.id, { channel, call, resolve }));
    // A process may have posted it and ended before it stored the id.
    if (Date.now() - Date.parse(claimed_at) > NONCE_MS) return skipped({ code: 'too_late' });
    const voice = await voiceFor(call);
    return attempt(undefined, () => postOnce(channel, call, voice, new Map([lineOf(voice, call)]), true));
  };

  return {
    handler,

    /** One of the bot's own messages has come over the gateway. */
    onMessage({ id, nonce }: APIMessage): void {
      const posted = sent.get(String(nonce));
      if (posted) track(posted.channel, id, posted.lines);
    },

    /** Those that another process left standing. */
    async removeLeft(guildIds: string[]): Promise<void> {
      for (const notice of await core.enforcement.notices.standing(guildIds))
        if (!byId.has(notice.message_id)) tasks.run('notice', notice.guild_id, remove(notice));
    },
  };
}

export type Notices = ReturnType<typeof createNotices>;
