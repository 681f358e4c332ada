import { counted, describeEscalation, describeExpiry } from '@bleep/core';
import { userMention } from 'discord.js';
import { requireAccess } from '../interactions/access';
import { card } from '../interactions/replies';
import type { Handler } from '../interactions/types';

export const warnings: Handler<'warnings'> = async (call, { user = call.user }) => {
  const { core, guild } = call;
  if (user.id !== call.user.id) await requireAccess(call, 'moderators');
  const strikes = await core.moderation.strikes(guild.id, user.id);
  const { settings } = await core.rules.requireConfig(guild.id);
  return card('Strikes', [
    `${userMention(user.id)} has **${counted(strikes, 'strike')}**.`,
    `This server's rule: ${describeEscalation(settings)}`,
    `Strikes expire: ${describeExpiry(settings)}.`,
  ]);
};

export const resetwarnings: Handler<'resetwarnings'> = async ({ core, guild, actor }, { user }) => {
  const { before: had } = await core.moderation.resetStrikes(guild.id, user.id, actor);
  if (!had) return card('Nothing changed', [`${userMention(user.id)} has no strikes.`]);
  const lines = [
    `Removed ${counted(had, 'strike')} from ${userMention(user.id)}. The log keeps its entries.`,
  ];
  return card('Strikes reset', lines, { color: 'good' });
};
