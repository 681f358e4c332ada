import { Routes } from 'discord.js';
import { fetchMember } from '../discord/members';
import type { PunishmentRequest } from './punish';

export const kick: PunishmentRequest = {
  method: 'delete',
  route: Routes.guildMember,
  request: ({ reason }) => ({ reason }),

  /** They may have come straight back, and must not be kicked twice. */
  async tookEffect({ guildId, userId, sentAt }, rest) {
    const joinedAt = (await fetchMember(rest, guildId, userId))?.joined_at;
    return !joinedAt || new Date(joinedAt) >= sentAt;
  },
};
