import { z } from 'zod';
import { idField, noInput } from './fields';
import { operation } from './operation';

const bypassChannel = (method: 'POST' | 'DELETE', change: 'addBypassChannel' | 'removeBypassChannel') =>
  operation({
    route: `${method} /channels`,
    body: 'json',
    input: z.object({ channel_id: idField }),
    access: 'manager',
    doc: { answer: '`bypass_channels`' },
    run: async ({ core, guildId, actor }, { channel_id }) => ({
      bypass_channels: (await core.config[change](guildId, channel_id, actor)).items,
    }),
  });

const bypassRole = (method: 'POST' | 'DELETE', change: 'addBypassRole' | 'removeBypassRole') =>
  operation({
    route: `${method} /roles`,
    body: 'json',
    input: z.object({ role_id: idField }),
    access: 'manager',
    doc: { answer: '`bypass_roles`' },
    run: async ({ core, guildId, actor }, { role_id }) => ({
      bypass_roles: (await core.config[change](guildId, role_id, actor)).items,
    }),
  });

/** The bot's standing in a guild, its channels and roles, and which of them bypass the filter. */
export const guildOperations = {
  botStatus: operation({
    route: 'GET /bot-status',
    input: noInput,
    access: 'moderator',
    withoutBot: true,
    doc: { answer: '`bot_in_guild`' },
    async run({ core, guildId }) {
      const bot_in_guild = (await core.guilds.withBot([guildId])).has(guildId);
      // The one answer that has no `success`.
      return { bot_in_guild, success: undefined };
    },
  }),
  problems: operation({
    route: 'GET /problems',
    input: noInput,
    access: 'moderator',
    doc: {
      answer:
        '`problems: [{ level, message, cure, grant, channel_ids }]`, `automod: { state, error, keywords, left_out, kept, rule_id }`, `catch_ups: [{ id, timestamp, messages, channels, violations, missed: [{ channel_id, channel_name, reason, cure }] }]`, `unread: [{ hour, reason, count, channel_id, channel_name, user_id, username }]`',
    },
    async run({ core, guildId, actor }) {
      const [problems, automod, catch_ups, unread] = await Promise.all([
        core.guilds.problems(guildId, actor),
        core.guilds.autoModStatus(guildId),
        core.catchUp.reports(guildId, actor),
        core.guilds.unread(guildId, actor),
      ]);
      return { problems, automod, catch_ups, unread };
    },
  }),
  channels: operation({
    route: 'GET /channels/available',
    input: noInput,
    access: 'manager',
    doc: {
      answer:
        '`channels: [{ id, name, type, parent_id, hidden }]`, text channels (type 0) first. `hidden` marks one that the bot cannot view',
    },
    run: async ({ core, guildId, actor }) => ({ channels: await core.guilds.channels(guildId, actor) }),
  }),
  apps: operation({
    route: 'GET /apps/available',
    input: noInput,
    access: 'manager',
    doc: {
      answer:
        '`apps: [{ id, kind, name, channel_id }]`: the apps and webhooks that have posted, for `exempt_apps`',
    },
    run: async ({ core, guildId }) => ({ apps: await core.guilds.apps(guildId) }),
  }),
  addBypassChannel: bypassChannel('POST', 'addBypassChannel'),
  removeBypassChannel: bypassChannel('DELETE', 'removeBypassChannel'),
  roles: operation({
    route: 'GET /roles/available',
    input: noInput,
    access: 'manager',
    doc: { answer: '`roles: [{ id, name, position, color, memberCount }]`, without @everyone' },
    run: async ({ core, guildId }) => ({ roles: await core.guilds.roles(guildId) }),
  }),
  addBypassRole: bypassRole('POST', 'addBypassRole'),
  removeBypassRole: bypassRole('DELETE', 'removeBypassRole'),
};
