import { MASK } from '@bleep/core';
import { type RouteLike, Routes } from 'discord.js';
import { channelObstacle, memberObstacle } from '../discord/obstacles';
import { attempt } from '../discord/steps';
import { REMOVAL_REASON } from '../enforcement/offence';
import type { RemedyHandler } from './types';

/** Covers an account name that offends too, which a bot cannot change. */
export const STAND_IN_NICKNAME = 'Renamed member';
/** For a title that still matches once it is masked. */
export const STAND_IN_TITLE = MASK.repeat(4);

/** Masks a thread's title, or resets a nickname. */
export const createRename: RemedyHandler = ({ core, client, pacer }) => {
  const patch = (route: RouteLike, body: object) => () => {
    pacer.urgent();
    return client.rest.patch(route, { body, reason: REMOVAL_REASON });
  };

  return async ({ guild, channel, user, member, rules, level, ruling }) => {
    if (channel) {
      const rename = patch(Routes.channel(channel.id), { name: ruling.masked ?? STAND_IN_TITLE });
      return [await attempt('rename', channelObstacle(channel, 'ManageThreads'), rename)];
    }
    const accountOffends = await core.rules.offends(rules, user.global_name ?? user.username, level.severity);
    const reset = patch(Routes.guildMember(guild.id, user.id), {
      nick: accountOffends ? STAND_IN_NICKNAME : null,
    });
    return [
      await attempt('rename', memberObstacle(guild, user.id, member?.roles ?? [], 'ManageNicknames'), reset),
    ];
  };
};
