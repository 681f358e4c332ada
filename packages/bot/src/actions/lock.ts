import { type APIThreadChannel, Routes } from 'discord.js';
import type { Bot } from '../context';
import { channelObstacle } from '../discord/obstacles';
import { attempt, DONE, skipped } from '../discord/outcomes';
import { channelOf, type FollowUpHandler, type Handler, REMOVAL_REASON, restFor } from './handler';
import { liftReason } from './punish';

/** Locks and archives a thread, which takes its title out of the channel list. */
export function createLock(bot: Bot): Handler {
  return async (call) => {
    const thread = await channelOf(call);
    if (!thread) return skipped({ code: 'channel_gone' });
    const request = { body: { locked: true, archived: true }, reason: REMOVAL_REASON };
    const outcome = await attempt(channelObstacle(thread, 'ManageThreads'), () =>
      restFor(bot, call).patch(Routes.channel(thread.id), request),
    );
    // An earlier try, or an earlier title, has archived it.
    return outcome.reason?.code === 'thread_archived' ? DONE : outcome;
  };
}

export const unlock: FollowUpHandler = async (rest, call) => {
  const route = Routes.channel(call.place.channel_id ?? '');
  const thread = (await rest.get(route)) as APIThreadChannel;
  // A moderator who has opened it meanwhile has decided about the lock.
  if (!thread.thread_metadata?.archived) return skipped({ code: 'already_unlocked' });
  await rest.patch(route, { body: { archived: false, locked: false }, reason: liftReason(call) });
  return DONE;
};
