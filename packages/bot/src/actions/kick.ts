import { Routes } from 'discord.js';
import { fetchMember } from '../discord/members';
import type { PunishmentHandler } from './types';

export const kick: PunishmentHandler = {
  method: 'delete',
  route: Routes.guildMember,
  request: ({ reason }) => ({ reason }),

  /** They may have come straight back, and must not be kicked twice. */
  async tookEffect({ guildId, userId, sentAt }, rest) {
    const joinedAt = (await fetchMember(rest, guildId, userId))?.joined_at;
    return !joinedAt || new Date(joinedAt) >= sentAt;
  },

  notice: () => 'You were kicked.',
  directMessage: () => 'You are being removed from the server.',
};
