import {
  type AutoModStatus,
  counted,
  describeEscalation,
  extraPermissions,
  findExemption,
  INVITE_PERMISSIONS,
  MANAGERS,
  PERMISSIONS,
  PUNISHMENTS,
  Refusal,
  sentencesFor,
} from '@bleep/core';
import { userMention } from 'discord.js';
import { speakerOf } from '../discord/members';
import { memberObstacle } from '../discord/obstacles';
import { hasAccess } from '../interactions/access';
import { card } from '../interactions/replies';
import type { Handler } from '../interactions/types';
import { plain } from '../support/format';
import { describeHarm, withRepair } from './repair';
import { showProblems } from './settings';

function describeAutoMod({ state, error, keywords, left_out, kept }: AutoModStatus): string[] {
  // One that is turned off is among the problems.
  if (state === 'off' || state === 'turned_off') return [];
  const head = error
    ? `❌ AutoMod: ${plain(error)}`
    : `✅ The AutoMod rule holds ${counted(keywords, 'spelling')}${kept.length ? `, and keeps what admins added: ${kept.join(', ')}` : ''}.`;
  return [head, ...left_out.map((sentence) => `⚠️ ${plain(sentence)}`)];
}

export const debugperms: Handler<'debugperms'> = async (call) => {
  const { core, guild, channel } = call;
  const { me } = guild.members;
  const held = me && (channel?.permissionsFor(me) ?? me.permissions);
  const config = await core.rules.config(guild.id);
  const here = [...INVITE_PERMISSIONS, ...(config ? extraPermissions(config.settings) : [])].map((name) => {
    const { label, reason } = PERMISSIONS[name];
    return held?.has(name) ? `✅ ${label}` : `❌ ${label}: ${reason.toLowerCase()}`;
  });
  const fields = [{ name: "The bot's permissions here", value: here.join('\n') }];
  // The server-wide report names private channels, and where the filter cannot reach.
  if (!(await hasAccess(call, 'moderators'))) {
    return card('Permissions', ['A moderator who runs this also gets a report on the whole server.'], {
      fields,
    });
  }
  const [problems, harm] = await Promise.all([
    core.guilds.problems(guild.id, call.actor, { fresh: true }),
    core.lists.harm(guild.id),
  ]);
  const reply = card(
    'Permissions',
    [
      ...(harm ? describeHarm(harm) : []),
      ...(problems.length
        ? await showProblems(call, problems)
        : ["✅ The bot can do all that this server's settings ask."]),
      ...describeAutoMod(await core.guilds.autoModStatus(guild.id)),
    ],
    { color: problems.length || harm ? 'warn' : 'good', fields },
  );
  return harm && (await hasAccess(call, MANAGERS)) ? withRepair(call, reply, harm) : reply;
};

export const debugTimeout: Handler<'debug_timeout'> = async (call, { user }) => {
  const { core, guild } = call;
  const { id, roleIds } = user ?? call.actor;
  if (!roleIds) throw new Refusal('not_found', 'That person is not in this server.');
  const rules = await core.rules.requireConfig(guild.id);
  const asked = [...INVITE_PERMISSIONS, ...extraPermissions(rules.settings)];
  const inUse = Object.values(PUNISHMENTS).filter(({ permission }) => asked.includes(permission));
  const checks = inUse.map(({ label, permission }) => {
    const obstacle = memberObstacle(guild, id, roleIds, permission);
    const name = `A ${label.toLowerCase()}`;
    return obstacle ? `❌ ${name} would fail. ${plain(sentencesFor(obstacle))}` : `✅ ${name} would work.`;
  });
  const exemption = findExemption(rules, speakerOf(guild, id, roleIds), []);
  return card('Timeout check', [
    `${userMention(id)} has ${counted(await core.moderation.strikes(guild.id, id), 'strike')}.`,
    ...checks,
    `This server's rule: ${describeEscalation(rules.settings)}`,
    exemption &&
      (exemption.kind === 'disabled' ? '⚠️ The filter is off.' : '⚠️ They are exempt from the filter.'),
    rules.settings.log_only && '⚠️ Log-only mode is on, so nobody is punished.',
    'Nothing was done to them.',
  ]);
};
