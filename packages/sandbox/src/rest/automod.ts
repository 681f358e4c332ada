import { type AutoModRule, MAX_KEYWORD_RULES, ruleSchema } from '../schemas/automod';
import { ruleChanged } from '../world/automod';
import { DiscordError, invalidField, parseBody } from '../world/errors';
import { newId } from '../world/ids';
import type { Guild } from '../world/model';
import { BOT } from '../world/seed';
import { type Call, type Route, requireGuild, requirePermission } from './route';

function requireManagedGuild(call: Call): Guild {
  const guild = requireGuild(call);
  requirePermission(call, guild, 'ManageGuild');
  return guild;
}

function requireRule(call: Call): { guild: Guild; rule: AutoModRule } {
  const guild = requireManagedGuild(call);
  const rule = guild.autoModRules.find(({ id }) => id === call.params.rule);
  if (!rule) throw new DiscordError('unknownAutoModRule');
  return { guild, rule };
}

function parseRule(call: Call, guild: Guild, body: unknown) {
  const fields = parseBody(ruleSchema, body);
  if (fields.actions.some(({ type }) => type === 3)) requirePermission(call, guild, 'ModerateMembers');
  return fields;
}

const RULES = '/guilds/:guild/auto-moderation/rules';

export const autoModRoutes: Route[] = [
  { method: 'get', path: RULES, handle: (call) => requireManagedGuild(call).autoModRules },
  { method: 'get', path: `${RULES}/:rule`, handle: (call) => requireRule(call).rule },
  {
    method: 'post',
    path: RULES,
    limit: [5, 5],
    handle(call) {
      const guild = requireManagedGuild(call);
      const rule = {
        ...parseRule(call, guild, call.body),
        id: newId(),
        guild_id: guild.id,
        creator_id: BOT.id,
      };
      if (guild.autoModRules.length >= MAX_KEYWORD_RULES) {
        throw invalidField([], `Maximum number of rules of this type reached (${MAX_KEYWORD_RULES})`);
      }
      guild.autoModRules.push(rule);
      ruleChanged(call.world, guild, rule, 'CREATE');
      return rule;
    },
  },
  {
    method: 'patch',
    path: `${RULES}/:rule`,
    limit: [5, 5],
    handle(call) {
      const { guild, rule } = requireRule(call);
      Object.assign(rule, parseRule(call, guild, { ...rule, ...(call.body as object) }));
      ruleChanged(call.world, guild, rule, 'UPDATE');
      return rule;
    },
  },
  {
    method: 'delete',
    path: `${RULES}/:rule`,
    limit: [5, 5],
    handle(call) {
      const { guild, rule } = requireRule(call);
      guild.autoModRules = guild.autoModRules.filter((other) => other !== rule);
      ruleChanged(call.world, guild, rule, 'DELETE');
    },
  },
];
