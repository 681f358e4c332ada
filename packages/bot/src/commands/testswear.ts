import { type Exemption, type Explanation, findExemption, PERMISSIONS, truncate } from '@bleep/core';
import { channelMention, roleMention, userMention } from 'discord.js';
import { lineageOf, speakerOf } from '../discord/members';
import { card } from '../interactions/replies';
import type { Handler } from '../interactions/types';
import { plain, wordList } from '../support/format';

const SHOWN_MATCHES = 5;
const SHOWN_SPARED = 3;

function describeExemption(exemption: Exemption, who: string): string {
  switch (exemption.kind) {
    case 'disabled':
      return 'the filter is off';
    case 'channel':
      return `${channelMention(exemption.id)} is exempt`;
    case 'owner':
      return `${who} owns the server`;
    case 'permission':
      return `${who} has ${PERMISSIONS[exemption.permission].label}`;
    case 'role':
      return `${who} has the bypass role ${roleMention(exemption.id)}`;
  }
}

const short = (word: string) => `**${plain(truncate(word, 40))}**`;

function describeMatches(text: string, { matches, reasons }: Explanation): (string | false)[] {
  return [
    ...matches.slice(0, SHOWN_MATCHES).map(({ word, start, end, layer, severity, category }) => {
      const typed = short(text.slice(start, end));
      if (layer === 'pattern') return `• ${typed} matched the pattern ${short(word)}`;
      const reason = reasons.find((each) => each.start === start)?.reason ?? '';
      return `• ${typed} matched ${short(word)} in the ${layer} layer (${category}, ${severity}). ${reason}`;
    }),
    matches.length > SHOWN_MATCHES && `• and ${matches.length - SHOWN_MATCHES} more`,
  ];
}

function describeSpared(text: string, { allowed, reasons }: Explanation): string[] {
  const cancelled = [...new Set(allowed.map(({ word }) => word))];
  const spared = reasons
    .filter(({ verdict, rule }) => verdict === 'spared' && rule !== 'allow-list')
    .map(
      ({ word, start, end, reason }) =>
        `• ${short(text.slice(start, end))} was spared (entry: ${short(word)}). ${reason}`,
    );
  const lines = [...new Set(spared)];
  return [
    ...(cancelled.length > 0 ? [`The allow list let through: ${wordList(cancelled, 400)}`] : []),
    ...lines.slice(0, SHOWN_SPARED),
    ...(lines.length > SHOWN_SPARED ? [`• and ${lines.length - SHOWN_SPARED} more spared`] : []),
  ];
}

export const testswear: Handler<'testswear'> = async (call, { message, user }) => {
  const { core, guild, channel } = call;
  const explanation = await core.rules.explain(guild.id, message);
  const spared = describeSpared(message, explanation);
  if (!explanation.would_block) {
    const lines = spared.length > 0 ? spared : ["Nothing in it matches this server's lists."];
    return card('✅ Message would be ALLOWED', lines, { color: 'good' });
  }

  const { id, roleIds = [] } = user ?? { id: call.user.id, roleIds: call.speaker.roleIds };
  const rules = await core.rules.requireConfig(guild.id);
  const exemption = findExemption(rules, speakerOf(guild, id, roleIds), channel ? lineageOf(channel) : []);
  return card(
    '❌ Message would be BLOCKED',
    [
      `Blocked words: ${wordList(explanation.blocked_words, 600)}`,
      ...describeMatches(message, explanation),
      ...spared,
      exemption &&
        `\n**Exempt:** it would stay here, because ${describeExemption(exemption, userMention(id))}.`,
      !exemption && explanation.mode === 'log_only' && '\n**Log-only mode:** it would be logged, and stay.',
    ],
    { color: exemption ? 'warn' : 'bad' },
  );
};
