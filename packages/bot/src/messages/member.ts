// What a member is told of their violation.
import {
  formatMinutes,
  isDone,
  isGuess,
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

function whatHappened(violation: Violation, steps: readonly Step[]): string {
  const { confirmed_at, confidence } = violation;
  const noun = nounFor(violation);
  if (confirmed_at && confidence === 'doubtful')
    return `a moderator confirmed that your ${noun} broke the word filter`;
  if (confirmed_at)
    return `your ${noun} ${isDone(steps, 'delete') ? 'was removed' : 'was objected to'} by a moderator`;
  return `your ${noun} ${VERBS.find(([action]) => isDone(steps, action))?.[1] ?? 'broke'} the word filter`;
}

const MAY_BE_MISTAKE = 'This may be a mistake, so it earns no strike.';

/** Says only what really happened, and never the word. */
export function noticeSentence(violation: Violation, steps: readonly Step[]): string {
  const strikes = violation.strike_count;
  const sentence = `${whatHappened(violation, steps)}${strikes ? ` (strike ${strikes})` : ''}.`;
  if (isGuess(violation)) return `${sentence} ${MAY_BE_MISTAKE}`;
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

/** A pattern is not shown, since it would tell how to get round it. A retry's word is not in its message. */
export function wordsForMember({ blocked_words, context }: Violation, patterns: string[]): string[] {
  if (context === 'retry') return [];
  return [
    ...new Set(
      blocked_words.map((word) => (patterns.includes(word) ? "one of the server's patterns" : spoiler(word))),
    ),
  ];
}

interface Letter {
  guildName: string;
  patterns: string[];
  punishments: PunishmentName[];
  timeoutUntil: Date | null;
}

export function directMessage(
  violation: Violation,
  { guildName, patterns, punishments, timeoutUntil }: Letter,
): string {
  const { channel_id, confirmed_at, strike_count: strikes } = violation;
  const matched = wordsForMember(violation, patterns);
  const where = channel_id ? ` in ${channelMention(channel_id)}` : '';
  const server = `**${plain(guildName)}**`;
  const cost = strikes ? `This is strike ${strikes}.` : 'It earns no strike.';
  return [
    confirmed_at
      ? `A moderator of ${server} found that your ${nounFor(violation)}${where} broke its rules.`
      : `Your ${nounFor(violation)}${where} broke the word filter of ${server}.`,
    [matched.length > 0 && `It matched ${fitList(matched, 600)}.`, isGuess(violation) ? MAY_BE_MISTAKE : cost]
      .filter(Boolean)
      .join(' '),
    ...punishments.map((action) => PUNISHED[action].direct(timeoutUntil ?? undefined)),
    `If ${confirmed_at ? 'that is' : 'the filter got it'} wrong, you can appeal to the moderators.`,
  ].join('\n');
}

/** Exactly as it was typed, so that it can be copied: in a code block, or as a file if it holds one itself. */
export function copyOf(text: string | undefined) {
  if (!text) return {};
  if (text.includes('```')) return { files: [{ name: 'your-message.txt', data: Buffer.from(text) }] };
  return { embeds: [{ title: 'What you wrote', description: codeBlock(text) }] };
}
