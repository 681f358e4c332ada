import { REPOST, type Step, WAITING } from '@bleep/core';
import { type APIAttachment, RESTJSONErrorCodes } from 'discord.js';
import { channelObstacle } from '../discord/obstacles';
import { attempt, blocked, hasCode, skipped } from '../discord/steps';
import { createWebhooks } from '../discord/webhooks';
import type { Offence } from '../enforcement/offence';
import { authorOf, fetchAttachments, repostBody, STAND_IN_AUTHOR } from '../enforcement/repost-message';
import { INTERRUPTED, type Run } from '../enforcement/run';
import { createGate } from '../support/gate';
import { createQuota } from '../support/quota';
import type { RemedyHandler } from './types';

/** Deletes a message, and posts it again under its author's name with the words masked. */
export const createRepost: RemedyHandler = (bot, other) => {
  const execute = createWebhooks(bot);
  const channelQuota = createQuota(REPOST.perMinute, 60_000);
  const enter = createGate(WAITING.reposts);

  async function repost(
    offence: Offence,
    unless: Run['unless'],
    attachments: APIAttachment[],
  ): Promise<Step[]> {
    const { channel, message, ruling } = offence;
    const { masked, not_reposted = '' } = ruling;
    const onlyDelete = async (step: Step) => [...(await other('delete').apply(offence, unless)), step];
    if (!channel || !message || masked === undefined) return onlyDelete(skipped('repost', not_reposted));
    const obstacle = channelObstacle(channel, 'ManageWebhooks');
    if (obstacle) return onlyDelete(blocked('repost', obstacle));
    if (!channelQuota(channel.id))
      return onlyDelete(
        skipped('repost', `The channel has had its ${REPOST.perMinute} reposts for this minute.`),
      );

    // First, because their addresses die with the message.
    const files = await fetchAttachments(bot, offence, attachments);
    if (!masked && !files.length) return onlyDelete(skipped('repost', 'Nothing clean was left to repost.'));
    const deletion = await other('delete').apply(offence, unless);
    // If it had gone, its author withdrew it, or this is a replay of the event. If it stands, it would be there twice.
    if (deletion.some(({ outcome }) => outcome !== 'done'))
      return [...deletion, skipped('repost', 'The bot did not delete the original.')];

    const body = { ...(await authorOf(bot, offence)), ...repostBody(offence, message, masked, files) };
    const uploads = files.map(({ attachment, data }) => ({ name: attachment.filename, data }));
    const post = () =>
      execute(channel, body, uploads).catch((error) => {
        // Some of Discord's rules for names are unpublished.
        if (!hasCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
        return execute(channel, { ...body, username: STAND_IN_AUTHOR }, uploads);
      });
    return [...deletion, await attempt('repost', undefined, post)];
  }

  return {
    /** Attachments are held in memory until they are posted, so when too many wait they are left out. */
    apply(offence, unless) {
      const { guild, user, message } = offence;
      const leave = message?.attachments.length ? enter(guild.id, user.id) : undefined;
      return repost(offence, unless, (leave && message?.attachments) || []).finally(leave);
    },
    resume: async (run) => [...(await other('delete').resume(run)), skipped('repost', INTERRUPTED)],
  };
};
