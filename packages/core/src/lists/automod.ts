import { readConfig } from '../config/store';
import type { Context } from '../context';
import type { GuildLayout, KeywordRule } from '../discord-port';
import { botAccess } from '../guilds/access';
import type { Directory } from '../guilds/directory';
import { lacksManageServer, managesServer } from '../rights/actors';
import {
  type Actor,
  type AutoModPreview,
  among,
  describeScope,
  findList,
  hasPermission,
  LIMITS,
  listKey,
  MAIN_LIST,
  PRODUCT_NAME,
  type Scope,
  summarise,
  type Target,
  tidyListName,
  truncate,
} from '../shared';

type About = Pick<AutoModPreview, 'rules' | 'exempt_channels' | 'exempt_roles' | 'notes'>;

const names = (rules: KeywordRule[]) => summarise(rules.map(({ name }) => `"${name}"`));

/** Rules may share a name, and lists may not. The same rules get the same names each time. */
function listNames(rules: KeywordRule[]): string[] {
  const taken = new Set([MAIN_LIST]);
  return rules.map((rule) => {
    const base = truncate(tidyListName(rule.name.replace(/^[.\s]*$/, 'Rule')), LIMITS.listNameLength - 2);
    let name = base;
    for (let number = 2; taken.has(listKey(name)); number++) name = `${base} ${number}`;
    taken.add(listKey(name));
    return name;
  });
}

/** A rule may still name what has been deleted, or a thread that has been archived. */
async function scopeOf(
  directory: Directory,
  guildId: string,
  layout: GuildLayout,
  rule: KeywordRule,
): Promise<Scope> {
  const except_channels: string[] = [];
  for (const id of rule.exemptChannels) {
    const isListed = layout.channels.some((channel) => channel.id === id);
    if (isListed || (await directory.findUnlisted(guildId, id))) except_channels.push(id);
  }
  const roleIds = layout.roles.map(({ id }) => id);
  return { only_channels: [], except_channels, except_roles: among(rule.exemptRoles, roleIds) };
}

/** The keyword rules that the server's admins made and have on, as a list each. Undefined without Manage Server. */
export async function readOwnRules(
  { sql, discord, worker }: Context,
  directory: Directory,
  guildId: string,
  actor: Actor,
) {
  // Discord shows the rules to nobody else.
  if (!managesServer(actor)) throw lacksManageServer('import AutoMod rules');
  const layout = await directory.layoutFor(guildId, actor, { fresh: true });
  // Asked first, because Discord counts each refused call against our address.
  if (!hasPermission(botAccess(guildId, layout).permissions, 'ManageGuild')) return undefined;
  const theirs = (await discord.fetchKeywordRules(guildId)).filter(
    (rule) => rule.creatorId !== layout.bot.id,
  );
  const isOn = (rule: KeywordRule) => rule.enabled && !rule.exemptRoles.includes(guildId);
  const rules = theirs.filter(isOn);
  const off = theirs.filter((rule) => !isOn(rule));
  const alertOnly = rules.filter((rule) => !rule.blocks);
  const { reading, byRule } = await worker.run(
    guildId,
    'readAutoModRules',
    rules.map((rule) => rule.lists),
  );

  const config = await readConfig(sql, guildId);
  const called = listNames(rules);
  const known = [...layout.channels, ...layout.roles];
  const show = (id: string, kind: string) =>
    `${kind === 'role' ? '@' : '#'}${known.find((one) => one.id === id)?.name ?? id}`;
  const targets: Target[] = [];
  const notes: string[] = [];
  for (const [index, rule] of rules.entries()) {
    const name = called[index] ?? rule.name;
    const scope = await scopeOf(directory, guildId, layout, rule);
    const existing = findList(config, name);
    targets.push({ name, scope, entries: byRule[index] });
    notes.push(
      existing
        ? `The list "${name}" exists, and keeps its own scope: it applies ${describeScope(existing, show)}.`
        : `"${name}" becomes a list that applies ${describeScope(scope, show)}.`,
    );
  }
  if (off.length) notes.push(`Left out, because they are turned off in AutoMod: ${names(off)}.`);
  if (alertOnly.length)
    notes.push(
      `AutoMod lets these rules' messages through, but ${PRODUCT_NAME} will filter them: ${names(alertOnly)}.`,
    );

  const named = (some: { id: string; name: string }[], ids: string[]) =>
    some.filter(({ id }) => ids.includes(id)).map(({ id, name }) => ({ id, name }));
  const about: About = {
    rules: rules.map(({ name }) => name),
    exempt_channels: named(
      layout.channels,
      rules.flatMap((rule) => rule.exemptChannels),
    ),
    exempt_roles: named(
      layout.roles,
      rules.flatMap((rule) => rule.exemptRoles),
    ),
    notes,
  };
  return { about, reading, targets };
}
