import { type Exemption, type Explanation, findExemption, PERMISSIONS, truncate } from '@bleep/core';
import { channelMention, roleMention, userMention } from 'discord.js';
import { lineageOf, speakerOf } from '../discord/members';
import { card } from '../interactions/replies';
import type { Handler } from '../interactions/types';
import { plain, wordList } from '../support/format';

const SHOWN_MATCHES = 6;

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

function describeMatches(text: string, { matches, allowed }: Explanation): (string | false)[] {
  const short = (word: string) => `**${plain(truncate(word, 50))}**`;
  const cancelled = [...new Set(allowed.map(({ word }) => word))];
  return [
    ...matches
      .slice(0, SHOWN_MATCHES)
      .map(
        ({ word, start, end, layer, severity, category }) =>
          `• ${short(text.slice(start, end))} matched ${layer === 'pattern' ? `the pattern ${short(word)}` : `${short(word)} in the ${layer} layer (${category}, ${severity})`}`,
      ),
    matches.length > SHOWN_MATCHES && `• and ${matches.length - SHOWN_MATCHES} more`,
    cancelled.length > 0 && `The allow list let through: ${wordList(cancelled, 400)}`,
  ];
}

export const testswear: Handler<'testswear'> = async (call, { message, user }) => {
  const { core, guild, channel } = call;
  const explanation = await core.rules.explain(guild.id, message);
  const details = describeMatches(message, explanation);
  if (!explanation.would_block) {
    const lines = explanation.allowed.length ? details : ["Nothing in it matches this server's lists."];
    return card('✅ Message would be ALLOWED', lines, { color: 'good' });
  }

  const { id, roleIds = [] } = user ?? { id: call.user.id, roleIds: call.speaker.roleIds };
  const rules = await core.rules.requireConfig(guild.id);
  const exemption = findExemption(rules, speakerOf(guild, id, roleIds), channel ? lineageOf(channel) : []);
  return card(
    '❌ Message would be BLOCKED',
    [
      `Blocked words: ${wordList(explanation.blocked_words, 600)}`,
      ...details,
      exemption &&
        `\n**Exempt:** it would stay here, because ${describeExemption(exemption, userMention(id))}.`,
      !exemption && explanation.mode === 'log_only' && '\n**Log-only mode:** it would be logged, and stay.',
    ],
    { color: exemption ? 'warn' : 'bad' },
  );
};
