import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { channelObstacle } from '../discord/obstacles';
import { withRetries } from '../discord/retries';
import { attempt, hasCode } from '../discord/steps';
import { REMOVAL_REASON } from '../enforcement/offence';
import type { Run } from '../enforcement/run';
import type { RemedyHandler } from './types';

/** Locks and archives a thread, which takes its title out of the channel list. */
export const createLock: RemedyHandler = ({ rest, tasks }) => {
  async function lock({ channel, unless }: Pick<Run, 'channel' | 'unless'>) {
    if (!channel) return [];
    const request = { body: { locked: true, archived: true }, reason: REMOVAL_REASON };
    const send = () =>
      rest({ priority: 'action', guildId: channel.guildId, retries: 0, unless })
        .patch(Routes.channel(channel.id), request)
        .catch((error) => {
          // An earlier try, or an earlier title, has archived it.
          if (!hasCode(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread)) throw error;
        });
    return [await attempt('lock', channelObstacle(channel, 'ManageThreads'), () => withRetries(tasks, send))];
  }

  return { apply: ({ channel }, unless) => lock({ channel, unless }), resume: lock };
};
