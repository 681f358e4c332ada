import { type APIBan, RESTJSONErrorCodes, Routes } from 'discord.js';
import { hasCode, skipped } from '../discord/steps';
import type { PunishmentHandler } from './types';

/** Ends the ban's reason. By it a pardon tells its own ban from a moderator's, or a later entry's. */
const markOf = (entryId: string) => ` (entry ${entryId})`;

export const ban: PunishmentHandler = {
  method: 'put',
  route: Routes.guildBan,
  // Their other messages stay: a pardon could not bring them back.
  request: ({ entryId, reason }) => ({
    body: { delete_message_seconds: 0 },
    reason: reason + markOf(entryId),
  }),

  async tookEffect({ guildId, userId, entryId }, rest) {
    const standing = (await rest.get(Routes.guildBan(guildId, userId)).catch((error) => {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownBan)) throw error;
    })) as APIBan | undefined;
    return standing?.reason?.endsWith(markOf(entryId)) ?? false;
  },

  notice: () => 'You were banned.',
  directMessage: () => 'You are being banned from the server.',

  async lift(rest, { guildId, userId, entryId, reason }) {
    const route = Routes.guildBan(guildId, userId);
    const standing = (await rest.get(route)) as APIBan;
    if (!standing.reason?.endsWith(markOf(entryId)))
      return skipped('ban', 'The member is banned for another reason, and stays so.');
    await rest.delete(route, { body: {}, reason });
    return { action: 'ban', outcome: 'done' };
  },
};
