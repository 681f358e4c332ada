import { type APIBan, RESTJSONErrorCodes, Routes } from 'discord.js';
import { DONE, failed, hasCode, skipped } from '../discord/outcomes';
import type { FollowUpHandler } from './handler';
import { liftReason, type PunishmentRequest } from './punish';

/** Ends the ban's reason. By it a pardon tells its own ban from a moderator's, or a later violation's. */
const markOf = (violationId: string) => ` (entry ${violationId})`;

export const ban: PunishmentRequest = {
  method: 'put',
  route: Routes.guildBan,
  // Their other messages stay: a pardon could not bring them back.
  request: ({ violationId, reason }) => ({
    body: { delete_message_seconds: 0 },
    reason: reason + markOf(violationId),
  }),

  async tookEffect({ guildId, userId, violationId }, rest) {
    const standing = (await rest.get(Routes.guildBan(guildId, userId)).catch((error) => {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownBan)) throw error;
    })) as APIBan | undefined;
    return standing?.reason?.endsWith(markOf(violationId)) ?? false;
  },
};

export const unban: FollowUpHandler = async (rest, call) => {
  const route = Routes.guildBan(call.place.guild_id, call.place.user_id);
  try {
    const standing = (await rest.get(route)) as APIBan;
    if (!standing.reason?.endsWith(markOf(call.violation.id))) return skipped({ code: 'other_ban' });
    await rest.delete(route, { body: {}, reason: liftReason(call) });
    return DONE;
  } catch (error) {
    // Someone who is banned has no roles, so their order cannot be the cause.
    if (!hasCode(error, RESTJSONErrorCodes.MissingPermissions)) throw error;
    return failed({ code: 'lacks_permission', permission: 'BanMembers' });
  }
};
