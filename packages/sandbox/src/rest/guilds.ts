import { GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from '../schemas/common';
import { DiscordError, invalidField, parseBody } from '../world/errors';
import { memberChanged, removeMember } from '../world/guilds';
import type { Guild, Member } from '../world/model';
import { guildPayload, memberPayload, rolePayload } from '../world/payloads';
import { can } from '../world/permissions';
import { type Call, type Route, requireGuild, requirePowerOver } from './route';

const MAX_TIMEOUT_MS = 28 * 24 * 3_600_000;

const memberSchema = z.object({
  nick: text(0, 32).nullish(),
  communication_disabled_until: z.iso.datetime({ offset: true }).nullish(),
});

function requireMember(call: Call): { guild: Guild; member: Member } {
  const guild = requireGuild(call);
  const userId = call.params.user ?? '';
  if (!/^\d+$/.test(userId)) throw invalidField(['user_id'], `Value "${userId}" is not snowflake.`);
  const member = guild.members[userId];
  if (!member) throw new DiscordError('unknownMember');
  return { guild, member };
}

function editMember(call: Call) {
  const { world, reason } = call;
  const { guild, member } = requireMember(call);
  const { nick, communication_disabled_until: until } = parseBody(memberSchema, call.body);
  if (nick !== undefined) requirePowerOver(call, guild, member, 'ManageNicknames');
  if (until !== undefined) {
    requirePowerOver(call, guild, member, 'ModerateMembers');
    if (can(guild, member.userId, 'Administrator')) throw new DiscordError('missingPermissions');
    if (until && Date.parse(until) - Date.now() > MAX_TIMEOUT_MS) {
      throw invalidField(['communication_disabled_until'], 'Invalid communication disabled timestamp');
    }
  }
  const target = { guildId: guild.id, userId: member.userId, reason };
  if (nick !== undefined) {
    member.nick = nick || null;
    world.record({ type: 'nickname', ...target, nick: member.nick });
  }
  if (until !== undefined) {
    member.timeoutUntil = until;
    world.record(until ? { type: 'timeout', ...target, until } : { type: 'lift-timeout', ...target });
  }
  memberChanged(world, guild, member);
  return memberPayload(world, member);
}

const MEMBER = '/guilds/:guild/members/:user';

export const guildRoutes: Route[] = [
  {
    method: 'get',
    path: '/guilds/:guild',
    handle(call) {
      const guild = requireGuild(call);
      const count = Object.keys(guild.members).length;
      const counts = { approximate_member_count: count, approximate_presence_count: count };
      return {
        ...guildPayload(guild),
        ...(['true', '1'].includes(String(call.query.with_counts)) && counts),
      };
    },
  },
  {
    method: 'get',
    path: '/guilds/:guild/roles',
    handle: (call) => requireGuild(call).roles.map(rolePayload),
  },
  {
    method: 'get',
    path: '/guilds/:guild/roles/member-counts',
    handle(call) {
      const guild = requireGuild(call);
      const members = Object.values(guild.members);
      const ids = guild.roles.map(({ id }) => id).filter((id) => id !== guild.id);
      return Object.fromEntries(
        ids.map((id) => [id, members.filter(({ roles }) => roles.includes(id)).length]),
      );
    },
  },
  {
    method: 'get',
    path: '/guilds/:guild/members',
    handle(call) {
      const guild = requireGuild(call);
      if (!(call.world.settings.allowedIntents & Intent.GuildMembers))
        throw new DiscordError('missingAccess');
      const { limit } = parseBody(
        z.object({ limit: z.coerce.number().min(1).max(1000).default(1) }),
        call.query,
      );
      return Object.values(guild.members)
        .slice(0, limit)
        .map((member) => memberPayload(call.world, member));
    },
  },
  {
    method: 'get',
    path: '/guilds/:guild/members/search',
    handle(call) {
      const { world } = call;
      const search = z.object({ query: text(1, 100), limit: z.coerce.number().min(1).max(1000).default(1) });
      const { query, limit } = parseBody(search, call.query);
      const begins = (name: string | null) => name?.toLowerCase().startsWith(query.toLowerCase());
      return Object.values(requireGuild(call).members)
        .filter(({ userId, nick }) => begins(nick) || begins(world.user(userId).name))
        .slice(0, limit)
        .map((member) => memberPayload(world, member));
    },
  },
  {
    method: 'get',
    path: MEMBER,
    limit: [5, 1],
    handle: (call) => memberPayload(call.world, requireMember(call).member),
  },
  { method: 'patch', path: MEMBER, limit: [10, 10], handle: editMember },
  {
    method: 'delete',
    path: MEMBER,
    limit: [5, 1],
    handle(call) {
      const { world, reason } = call;
      const { guild, member } = requireMember(call);
      requirePowerOver(call, guild, member, 'KickMembers');
      guild.kicked.push(member.userId);
      removeMember(world, guild, world.user(member.userId));
      world.record({ type: 'kick', guildId: guild.id, userId: member.userId, reason });
    },
  },
];
