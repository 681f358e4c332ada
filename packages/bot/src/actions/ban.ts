import { type APIBan, Routes } from 'discord.js';
import { skipped } from '../discord/steps';
import type { PunishmentHandler } from './types';

/** Ends the ban's reason. By it a pardon tells its own ban from a moderator's, or a later entry's. */
const markOf = (entryId: string) => ` (entry ${entryId})`;

export const ban: PunishmentHandler = {
  async apply({ client: { rest }, withRetries }, { offence: { guild, user }, entryId, reason }) {
    const route = Routes.guildBan(guild.id, user.id);
    // Their other messages stay: a pardon could not bring them back.
    const request = { body: { delete_message_seconds: 0 }, reason: reason + markOf(entryId) };
    return { step: await withRetries('ban', route, () => rest.put(route, request)) };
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
