// What a member is told of their violation.
import {
  formatMinutes,
  isDone,
  type Punishment,
  type PunishmentName,
  punishmentOf,
  type RemedyName,
  type Step,
  summarise,
  type Violation,
} from '@bleep/core';
import { channelMention, codeBlock, time, userMention } from 'discord.js';
import { fitList, plain, spoiler } from '../support/format';

/** Past so many members, a notice only names them. */
export const NOTICE_LINES = 3;

const VERBS: [RemedyName, string][] = [
  ['repost', 'was censored by'],
  ['delete', 'was removed by'],
  ['unreact', 'was removed by'],
  ['rename', 'was changed by'],
];

/** A notice comes after the punishment, and a direct message before an expulsion. */
const PUNISHED: Record<PunishmentName, { notice(given: Punishment): string; direct(until?: Date): string }> =
  {
    timeout: {
      notice: ({ minutes = 0 }) => `You are timed out for ${formatMinutes(minutes)}.`,
      direct: (until) => `You are timed out until ${time(until)}.`,
    },
    kick: { notice: () => 'You were kicked.', direct: () => 'You are being removed from the server.' },
    ban: { notice: () => 'You were banned.', direct: () => 'You are being banned from the server.' },
  };

function nounFor({ context }: Violation): string {
  if (context === 'thread_title') return 'thread title';
  return context === 'reaction' ? context : 'message';
}

/** Says only what really happened, and never the word. */
export function noticeSentence(violation: Violation, steps: readonly Step[]): string {
  const strikes = violation.strike_count;
  const verb = VERBS.find(([action]) => isDone(steps, action))?.[1] ?? 'broke';
  const sentence = `your ${nounFor(violation)} ${verb} the word filter${strikes ? ` (strike ${strikes})` : ''}.`;
  const given = steps.flatMap((step) => (step.state === 'done' && punishmentOf(step)) || []);
  const gravest = given.find(({ action }) => action !== 'timeout') ?? given[0];
  return gravest ? `${sentence} ${PUNISHED[gravest.action].notice(gravest)}` : sentence;
}

/** `lines` has each member's sentence. */
export function noticeMessage(lines: ReadonlyMap<string, string>): string {
  if (lines.size <= NOTICE_LINES)
    return [...lines].map(([id, sentence]) => `${userMention(id)}, ${sentence}`).join('\n');
  return `The word filter removed messages from ${summarise([...lines.keys()].map(userMention), 15)}.`;
}

interface Letter {
  guildName: string;
  /** A pattern is not shown, since it would tell how to get round it. */
  patterns: string[];
  punishments: PunishmentName[];
  timeoutUntil: Date | null;
}

export function directMessage(
  violation: Violation,
  { guildName, patterns, punishments, timeoutUntil }: Letter,
): string {
  const { channel_id, blocked_words, strike_count: strikes } = violation;
  const matched = blocked_words.map((word) =>
    patterns.includes(word) ? "one of the server's patterns" : spoiler(word),
  );
  const where = channel_id ? ` in ${channelMention(channel_id)}` : '';
  return [
    `Your ${nounFor(violation)}${where} broke the word filter of **${plain(guildName)}**.`,
    `It matched ${fitList([...new Set(matched)], 600)}. ${strikes ? `This is strike ${strikes}.` : 'It earns no strike.'}`,
    ...punishments.map((action) => PUNISHED[action].direct(timeoutUntil ?? undefined)),
    'If the filter got it wrong, you can appeal to the moderators.',
  ].join('\n');
}

/** Exactly as it was typed, so that it can be copied: in a code block, or as a file if it holds one itself. */
export function copyOf(text: string | undefined) {
  if (!text) return {};
  if (text.includes('```')) return { files: [{ name: 'your-message.txt', data: Buffer.from(text) }] };
  return { embeds: [{ title: 'What you wrote', description: codeBlock(text) }] };
}
