import { describePolicy, type EditResult, type GuildConfig, policyFacts, type RoleLevel } from '@bleep/core';
import { lineageOf } from '../discord/members';
import { card, type Line } from '../interactions/replies';
import type { Call, Handler, Reply } from '../interactions/types';
import { showItem } from '../support/format';
import { describeChanges, describeProblems } from './settings';
import { withUndo } from './undo';

export const policyLines = (config: GuildConfig) =>
  describePolicy(config.settings, showItem, policyFacts(config)).map((sentence) => `• ${sentence}`);

/** Problems come before the policy, which is what a long reply loses. */
async function report(call: Call, { config, changes }: EditResult, note?: Line): Promise<Reply> {
  const problems = await describeProblems(call);
  return card(
    changes.length ? 'Policy saved' : 'Nothing changed',
    [...describeChanges(changes), note, ...problems, '\n**The policy now**', ...policyLines(config)],
    { color: problems.length ? 'warn' : 'good' },
  );
}

async function grade(call: Call): Promise<Reply> {
  const result = await call.core.config.gradeUngraded(call.guild.id, call.actor);
  return withUndo(call, await report(call, result), result.historyId);
}

export const policy: Handler<'policy'> = async (call) => {
  const config = await call.core.config.get(call.guild.id);
  const hint =
    '\nChange it with /swearaction, /response, /ladder, /channellevel and /rolelevel, or start from a preset of /autosetup.';
  const reply = card("This server's policy", [
    ...policyLines(config),
    ...(await describeProblems(call)),
    hint,
  ]);
  if (!policyFacts(config).ungraded) return reply;
  return call.confirmations.offer(call, reply, {
    label: 'Grade them as an import would',
    decline: 'Keep as it is',
    accept: grade,
  });
};

export const response: Handler<'response'> = async (call, { severity, ...given }) =>
  report(call, await call.core.config.setResponse(call.guild.id, severity, given, call.actor));

export const ladder: Handler<'ladder'> = async (call, { strikes, action, minutes }) => {
  const { core, guild, actor } = call;
  const result =
    action === 'remove'
      ? await core.config.removeLadderStep(guild.id, strikes, actor)
      : await core.config.setLadderStep(guild.id, strikes, { action, ...(minutes && { minutes }) }, actor);
  return report(call, result);
};

export const clearladder: Handler<'clearladder'> = async (call) =>
  report(call, await call.core.config.updateSettings(call.guild.id, { ladder: null }, call.actor));

const setLevel = (
  { core, guild, actor }: Call,
  of: 'channel' | 'role',
  id: string,
  level: RoleLevel | 'inherit',
) => core.config.setLevel(guild.id, of, id, level === 'inherit' ? null : level, actor);

export const channellevel: Handler<'channellevel'> = async (call, { channel: id, level }) => {
  const result = await setLevel(call, 'channel', id, level);
  const channel = call.guild.channels.cache.get(id);
  const exempt = (channel ? lineageOf(channel) : [id]).find((one) =>
    result.config.bypass_channels.includes(one),
  );
  return report(
    call,
    result,
    exempt && `⚠️ ${showItem(exempt, 'channel')} is exempt, so no level applies there. See /removechannel.`,
  );
};

export const rolelevel: Handler<'rolelevel'> = async (call, { role, level }) => {
  const result = await setLevel(call, 'role', role, level);
  const bypasses = result.config.bypass_roles.includes(role);
  return report(
    call,
    result,
    bypasses &&
      `⚠️ ${showItem(role, 'role')} is a bypass role, so no level applies to it. See /removeallowedrole.`,
  );
};
