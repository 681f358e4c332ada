import { validate } from '@bleep/core';
import { z } from 'zod';
import { idField } from './fields';
import type { ApiRoute } from './route';

const channelBody = z.object({ channel_id: idField });
const roleBody = z.object({ role_id: idField });

/** The bot's standing in a guild, its channels and roles, and which of them bypass the filter. */
export const guildRoutes: ApiRoute[] = [
  {
    method: 'get',
    path: '/bot-status',
    withoutBot: true,
    handle: async ({ core, guildId }) => ({
      bot_in_guild: (await core.guilds.withBot([guildId])).has(guildId),
    }),
  },
  {
    method: 'get',
    path: '/problems',
    async handle({ core, guildId }) {
      const [problems, automod] = await Promise.all([
        core.guilds.problems(guildId),
        core.guilds.autoModStatus(guildId),
      ]);
      return { success: true, problems, automod };
    },
  },
  {
    method: 'get',
    path: '/channels/available',
    handle: async ({ core, guildId }) => ({ success: true, channels: await core.guilds.channels(guildId) }),
  },
  {
    method: 'get',
    path: '/roles/available',
    handle: async ({ core, guildId }) => ({ success: true, roles: await core.guilds.roles(guildId) }),
  },
  ...(['post', 'delete'] as const).flatMap((method): ApiRoute[] => [
    {
      method,
      path: '/channels',
      body: 'json',
      async handle({ core: { config }, guildId, actor, body }) {
        const change = method === 'post' ? config.addBypassChannel : config.removeBypassChannel;
        const { items } = await change(guildId, validate(channelBody, body).channel_id, actor);
        return { success: true, bypass_channels: items };
      },
    },
    {
      method,
      path: '/roles',
      body: 'json',
      async handle({ core: { config }, guildId, actor, body }) {
        const change = method === 'post' ? config.addBypassRole : config.removeBypassRole;
        const { items } = await change(guildId, validate(roleBody, body).role_id, actor);
        return { success: true, bypass_roles: items };
      },
    },
  ]),
];
