import { createQuota, type Outcome, REPOST, stepOf, WAITING } from '@bleep/core';
import { RESTJSONErrorCodes } from 'discord.js';
import type { Bot } from '../context';
import { channelObstacle } from '../discord/obstacles';
import { DONE, failed, hasCode, skipped } from '../discord/outcomes';
import { createWebhooks } from '../discord/webhooks';
import { authorOf, type FetchedFile, fetchAttachments, repostBody } from '../messages/repost';
import { voiceOf } from '../messages/voice';
import { createGate } from '../support/gate';
import type { PostedDiscordText } from '../text';
import type { Call } from './handler';

/** Posts a deleted message again under its author's name, with the words masked. */
export function createRepost(bot: Bot) {
  const execute = createWebhooks(bot);
  const channelQuota = createQuota(REPOST.perMinute, 60_000);
  const enter = createGate(WAITING.reposts);
  const saved = new WeakMap<PostedDiscordText, { files: Promise<FetchedFile[]>; release(): void }>();

  /** They are held in memory until they are posted or it is too late, so when too many wait they are left out. */
  function saveAttachments({ live, steps }: Call): Promise<unknown> | undefined {
    if (!live?.text.message?.attachments.length || stepOf(steps, 'repost')?.state !== 'planned')
      return undefined;
    const { text, decision } = live;
    const isWanted = !saved.has(text) && text.channel && !channelObstacle(text.channel, 'ManageWebhooks');
    const leave = isWanted ? enter(text.guild.id, text.user.id) : undefined;
    if (!leave) return undefined;
    const release = () => void (saved.delete(text) && leave());
    setTimeout(release, REPOST.seconds * 1_000).unref();
    const files = fetchAttachments(bot, decision, live.text.message.attachments);
    saved.set(text, { files, release });
    return files;
  }

  async function post({ live, cancelReason }: Call): Promise<Outcome> {
    const { channel, message } = live?.text ?? {};
    if (!live || !channel || !message) return skipped({ code: 'text_lost' });
    const { text, decision } = live;
    const obstacle = channelObstacle(channel, 'ManageWebhooks');
    if (obstacle) return failed(obstacle);
    const files = (await saved.get(text)?.files) ?? [];
    if (!decision.masked && !files.length) return skipped({ code: 'nothing_clean' });
    if (!channelQuota(channel.id)) return skipped({ code: 'too_many_reposts' });

    const { t } = voiceOf(text.guild, decision.rules);
    const body = {
      ...(await authorOf(bot, text, decision, t)),
      ...repostBody(t, text, message, decision.masked ?? '', files),
    };
    const uploads = files.map(({ attachment, data }) => ({ name: attachment.filename, data }));
    await execute(channel, body, uploads, cancelReason).catch((error) => {
      // Some of Discord's rules for names are unpublished.
      if (!hasCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
      return execute(channel, { ...body, username: t.repost.author }, uploads, cancelReason);
    });
    return DONE;
  }

  return {
    saveAttachments,
    repost: (call: Call) => post(call).finally(() => call.live && saved.get(call.live.text)?.release()),
  };
}
