import { z } from 'zod';
import { DiscordError, parseBody } from '../world/errors';
import { banUser, liftBan } from '../world/guilds';
import { userPayload } from '../world/payloads';
import { type Call, type Route, requireGuild, requirePermission, requirePowerOver } from './route';

const banSchema = z.object({ delete_message_seconds: z.int().min(0).max(604_800).nullish() });

function requireTarget(call: Call) {
  const guild = requireGuild(call);
  requirePermission(call, guild, 'BanMembers');
  const user = call.world.users.get(call.params.user ?? '');
  if (!user) throw new DiscordError('unknownUser');
  return { guild, user };
}

function requireBan(call: Call) {
  const target = requireTarget(call);
  const ban = target.guild.bans[target.user.id];
  if (!ban) throw new DiscordError('unknownBan');
  return { ...target, ban };
}

const BAN = '/guilds/:guild/bans/:user';

export const banRoutes: Route[] = [
  {
    method: 'get',
    path: BAN,
    handle(call) {
      const { user, ban } = requireBan(call);
      return { user: userPayload(user), reason: ban.reason };
    },
  },
  {
    method: 'put',
    path: BAN,
    limit: [5, 1],
    handle(call) {
      const { world, reason } = call;
      const { guild, user } = requireTarget(call);
      const seconds = parseBody(banSchema, call.body).delete_message_seconds ?? 0;
      const member = guild.members[user.id];
      // Someone who has left can be banned too.
      if (member) requirePowerOver(call, guild, member, 'BanMembers');
      if (banUser(world, guild, user, reason, seconds))
        world.record({ type: 'ban', guildId: guild.id, userId: user.id, reason });
    },
  },
  {
    method: 'delete',
    path: BAN,
    limit: [5, 1],
    handle(call) {
      const { guild, user } = requireBan(call);
      liftBan(call.world, guild, user);
      call.world.record({ type: 'lift-ban', guildId: guild.id, userId: user.id, reason: call.reason });
    },
  },
];
