import { z } from 'zod';
import { keywordLists, MAX_KEYWORD_RULES, ruleSchema } from '../schemas/automod';
import { text } from '../schemas/common';
import { ruleChanged } from '../world/automod';
import { ControlError } from '../world/errors';
import { newId } from '../world/ids';
import type { Guild } from '../world/model';
import { control, inGuild, ref } from './control';
import { findGuild, findRole, pick } from './find';

const lists = z.object({
  keywords: keywordLists.keyword_filter,
  patterns: keywordLists.regex_patterns,
  allow: keywordLists.allow_list,
  exemptChannels: z.array(ref).max(50).default([]),
  exemptRoles: z.array(ref).max(20).default([]),
});

/** Checks the rule with these lists added to its own. */
function withAdded(guild: Guild, rule: object, added: z.output<typeof lists>) {
  const { trigger_metadata: had, exempt_channels, exempt_roles, ...rest } = ruleSchema.parse(rule);
  const { data, error } = ruleSchema.safeParse({
    ...rest,
    trigger_metadata: {
      keyword_filter: [...had.keyword_filter, ...added.keywords],
      regex_patterns: [...had.regex_patterns, ...added.patterns],
      allow_list: [...had.allow_list, ...added.allow],
    },
    exempt_channels: [
      ...exempt_channels,
      ...added.exemptChannels.map((channel) => pick('channel', guild.channels, channel).id),
    ],
    exempt_roles: [...exempt_roles, ...added.exemptRoles.map((role) => findRole(guild, role).id)],
  });
  if (!data)
    throw new ControlError(409, `The rule has no room for more ${error.issues[0]?.path.at(-1)?.toString()}.`);
  return data;
}

/** What an admin can do under Server Settings → AutoMod. */
export const autoModControls = {
  /** A blocking keyword rule that the guild's owner made. */
  createAutoModRule: control(
    { ...inGuild, ...lists.shape, name: text(1, 100), enabled: z.boolean().default(true) },
    ({ world }, { name, enabled, ...input }) => {
      const guild = findGuild(world, input.guild);
      if (guild.autoModRules.length >= MAX_KEYWORD_RULES) {
        throw new ControlError(409, `A guild can have ${MAX_KEYWORD_RULES} keyword rules.`);
      }
      const empty = {
        name,
        enabled,
        event_type: 1,
        trigger_type: 1,
        actions: [{ type: 1 }],
        trigger_metadata: {},
      };
      const rule = {
        ...withAdded(guild, empty, input),
        id: newId(),
        guild_id: guild.id,
        creator_id: guild.ownerId,
      };
      guild.autoModRules.push(rule);
      ruleChanged(world, guild, rule, 'CREATE');
      return { id: rule.id };
    },
  ),

  /** The lists are added to the rule's own. */
  editAutoModRule: control(
    {
      ...inGuild,
      ...lists.shape,
      rule: ref,
      name: text(1, 100).optional(),
      enabled: z.boolean().optional(),
      alertChannel: ref.optional(),
      removeKeywords: z.array(ref).default([]),
    },
    ({ world }, input) => {
      const guild = findGuild(world, input.guild);
      const rule = pick('rule', guild.autoModRules, input.rule);
      const { name = rule.name, enabled = rule.enabled, alertChannel, removeKeywords } = input;
      const channel_id = alertChannel && pick('channel', guild.channels, alertChannel).id;
      const actions = channel_id ? [...rule.actions, { type: 2, metadata: { channel_id } }] : rule.actions;
      const keyword_filter = rule.trigger_metadata.keyword_filter.filter(
        (it) => !removeKeywords.includes(it),
      );
      const trigger_metadata = { ...rule.trigger_metadata, keyword_filter };
      Object.assign(rule, withAdded(guild, { ...rule, name, enabled, actions, trigger_metadata }, input));
      ruleChanged(world, guild, rule, 'UPDATE');
    },
  ),

  deleteAutoModRule: control({ ...inGuild, rule: ref }, ({ world }, input) => {
    const guild = findGuild(world, input.guild);
    const rule = pick('rule', guild.autoModRules, input.rule);
    guild.autoModRules = guild.autoModRules.filter((other) => other !== rule);
    ruleChanged(world, guild, rule, 'DELETE');
  }),
};
