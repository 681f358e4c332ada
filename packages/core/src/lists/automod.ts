import type { Context } from '../context';
import type { KeywordRule } from '../discord-port';
import { botAccess } from '../guilds/access';
import type { Directory } from '../guilds/directory';
import { lacksManageServer, managesServer } from '../rights/actors';
import { type Actor, type AutoModPreview, counted, hasPermission, PRODUCT_NAME, summarise } from '../shared';

type About = Pick<AutoModPreview, 'rules' | 'exempt_channels' | 'exempt_roles' | 'notes'>;

const names = (rules: KeywordRule[]) => summarise(rules.map(({ name }) => `"${name}"`));

/** The keyword rules that the server's admins made and have on. Undefined without Manage Server. */
export async function readOwnRules(
  { discord, worker }: Context,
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
  const rules = theirs.filter((rule) => rule.enabled);

  const named = (known: { id: string; name: string }[], ids: string[]) =>
    known.filter(({ id }) => ids.includes(id)).map(({ id, name }) => ({ id, name }));
  const channelIds = [...new Set(rules.flatMap((rule) => rule.exemptChannels))];
  const exempt_channels = named(layout.channels, channelIds);
  const roleIds = rules.flatMap((rule) => rule.exemptRoles).filter((id) => id !== guildId);
  const exempt_roles = named(layout.roles, roleIds);
  const unseen = channelIds.length - exempt_channels.length;
  const exemptions = [
    ...exempt_channels.map(({ name }) => `#${name}`),
    ...exempt_roles.map(({ name }) => `@${name}`),
    ...(unseen ? [counted(unseen, 'other channel')] : []),
  ];
  const off = theirs.filter((rule) => !rule.enabled);
  const alertOnly = rules.filter((rule) => !rule.blocks);

  const notes = [
    exemptions.length > 0 &&
      `The rules' exemptions are left out, because here they would turn the whole filter off. So these words will be filtered for ${summarise(exemptions, 20)} too.`,
    off.length > 0 && `Left out, because they are turned off in AutoMod: ${names(off)}.`,
    alertOnly.length > 0 &&
      `AutoMod lets these rules' messages through, but ${PRODUCT_NAME} will filter them: ${names(alertOnly)}.`,
  ];
  const about: About = {
    rules: rules.map(({ name }) => name),
    exempt_channels,
    exempt_roles,
    notes: notes.filter((note) => note !== false),
  };
  const lists = rules.map((rule) => rule.lists);
  return { about, reading: await worker.run(guildId, 'readAutoModRules', lists) };
}
