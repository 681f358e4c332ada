import { z } from 'zod';
import { snowflake } from '../schemas/common';
import { DiscordError, parseBody } from '../world/errors';
import { dmChannel, removeBot } from '../world/guilds';
import type { User } from '../world/model';
import { channelPayload, memberPayload, selfPayload, userPayload } from '../world/payloads';
import { permissionsOf } from '../world/permissions';
import { BOT } from '../world/seed';
import { type Call, type Route, requireGuild } from './route';

/** The bot, or the person whose token has this scope. */
function caller({ world, grant }: Call, scope: string): User {
  if (!grant) return world.user(BOT.id);
  if (!grant.scopes.includes(scope)) throw new DiscordError('unauthorized');
  return world.user(grant.userId);
}

const pageSchema = z.object({
  limit: z.coerce.number().min(1).max(200).default(200),
  after: snowflake.default('0'),
  before: snowflake.optional(),
  with_counts: z.stringbool().default(false),
});

export const userRoutes: Route[] = [
  {
    method: 'get',
    path: '/users/@me',
    auth: 'either',
    handle: (call) => selfPayload(caller(call, 'identify')),
  },
  {
    method: 'get',
    path: '/users/@me/guilds',
    auth: 'either',
    limit: [5, 5],
    handle(call) {
      const user = caller(call, 'guilds');
      const { limit, after, before, with_counts } = parseBody(pageSchema, call.query);
      const guilds = call.world
        .guildsOf(user.id)
        .filter(({ id }) => BigInt(id) > BigInt(after) && (!before || BigInt(id) < BigInt(before)))
        .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
      return (before ? guilds.slice(-limit) : guilds.slice(0, limit)).map((guild) => ({
        id: guild.id,
        name: guild.name,
        icon: null,
        banner: null,
        owner: guild.ownerId === user.id,
        permissions: String(permissionsOf(guild, user.id)),
        features: [],
        approximate_member_count: with_counts ? Object.keys(guild.members).length : undefined,
      }));
    },
  },
  {
    method: 'delete',
    path: '/users/@me/guilds/:guild',
    handle: (call) => removeBot(call.world, requireGuild(call)),
  },
  {
    method: 'get',
    path: '/users/@me/guilds/:guild/member',
    auth: 'bearer',
    handle(call) {
      const member = call.world.guilds.get(call.params.guild ?? '')?.members[
        caller(call, 'guilds.members.read').id
      ];
      if (!member) throw new DiscordError('unknownGuild');
      return memberPayload(call.world, member);
    },
  },
  {
    method: 'post',
    path: '/users/@me/channels',
    handle({ world, body }) {
      const user = world.users.get(parseBody(z.object({ recipient_id: snowflake }), body).recipient_id);
      if (!user || user.bot) throw new DiscordError('invalidRecipient');
      return channelPayload(world, dmChannel(world, user));
    },
  },
  {
    method: 'get',
    path: '/users/:user',
    handle({ world, params }) {
      const user = world.users.get(params.user ?? '');
      if (!user) throw new DiscordError('unknownUser');
      return userPayload(user);
    },
  },
];
