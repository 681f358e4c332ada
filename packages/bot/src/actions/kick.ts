import { Routes } from 'discord.js';
import type { PunishmentHandler } from './types';

export const kick: PunishmentHandler = {
  method: 'delete',
  route: Routes.guildMember,
  request: ({ reason }) => ({ reason }),

  /** They may have come straight back, and must not be kicked twice. */
  async tookEffect({ sentAt }, _, member) {
    const joinedAt = (await member())?.joined_at;
    return !joinedAt || new Date(joinedAt) >= sentAt;
  },

  notice: () => 'You were kicked.',
  directMessage: () => 'You are being removed from the server.',
};
