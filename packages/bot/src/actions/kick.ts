import { Routes } from 'discord.js';
import type { PunishmentHandler } from './types';

export const kick: PunishmentHandler = {
  async apply({ client: { rest }, withRetries }, { offence: { guild, user }, reason }) {
    const route = Routes.guildMember(guild.id, user.id);
    return { step: await withRetries('kick', route, () => rest.delete(route, { reason })) };
  },

  notice: () => 'You were kicked.',
  directMessage: () => 'You are being removed from the server.',
};
