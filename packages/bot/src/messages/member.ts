// What a member is told of their violation.
import {
  isDone,
  isGuess,
  type PunishmentName,
  punishmentOf,
  type RemedyName,
  type Step,
  summarise,
  type Violation,
} from '@bleep/core';
import { channelMention, codeBlock, time, userMention } from 'discord.js';
import { fitList, plain, spoiler } from '../support/format';
import type { Subject, Translation } from '../translations';
import type { Voice } from './voice';

/** Past so many members, a notice only names them. */
export const NOTICE_LINES = 3;
const MEMBERS_NAMED = 15;

const REMEDIES = [
  ['repost', 'censored'],
  ['delete', 'removed'],
  ['unreact', 'removed'],
  ['rename', 'changed'],
] as const satisfies [RemedyName, string][];

export const serverName = (name: string) => `**${plain(name)}**`;

function subjectOf({ context }: Violation): Subject {
  return context === 'thread_title' || context === 'reaction' || context === 'nickname' ? context : 'message';
}

function whatHappened({ confirmed_at, confidence }: Violation, steps: readonly Step[]) {
  if (confirmed_at && confidence === 'doubtful') return 'confirmed';
  if (confirmed_at) return isDone(steps, 'delete') ? 'removedByModerator' : 'objectedTo';
  return REMEDIES.find(([action]) => isDone(steps, action))?.[1] ?? 'broke';
}

/** Says only what really happened, and never the word. It comes after the punishment. */
export function noticeSentence(
  { notice }: Translation,
  violation: Violation,
  steps: readonly Step[],
): string {
  const strikes = violation.strike_count;
  const happened = notice[whatHappened(violation, steps)](subjectOf(violation));
  const sentence = `${happened}${strikes ? ` (${notice.strike(strikes)})` : ''}.`;
  if (isGuess(violation)) return `${sentence} ${notice.mayBeMistake}`;
  const given = steps.flatMap((step) => (step.state === 'done' && punishmentOf(step)) || []);
  const gravest = given.find(({ action }) => action !== 'timeout') ?? given[0];
  if (!gravest) return sentence;
  const { action, minutes = 0 } = gravest;
  return `${sentence} ${action === 'timeout' ? notice.timeout(minutes) : notice[action]}`;
}

/** `lines` has each member's sentence. */
export function noticeMessage({ t, note }: Voice, lines: ReadonlyMap<string, string>): string {
  const mentions = [...lines.keys()].map(userMention);
  const said =
    lines.size <= NOTICE_LINES
      ? [...lines].map(([id, sentence]) => `${userMention(id)}, ${sentence}`)
      : [t.notice.many(summarise(mentions, MEMBERS_NAMED, mentions.length, t.andMore))];
  return [...said, note].filter(Boolean).join('\n');
}

/** A pattern is not shown, since it would tell how to get round it. A retry's word is not in its message. */
export function wordsForMember(
  t: Translation,
  { blocked_words, context }: Violation,
  patterns: string[],
): string[] {
  if (context === 'retry') return [];
  return [
    ...new Set(blocked_words.map((word) => (patterns.includes(word) ? t.direct.pattern : spoiler(word)))),
  ];
}

interface Letter {
  guildName: string;
  patterns: string[];
  punishments: PunishmentName[];
  timeoutUntil: Date | null;
}

/** It comes before an expulsion. */
export function directMessage(
  { t, note }: Voice,
  violation: Violation,
  { guildName, patterns, punishments, timeoutUntil }: Letter,
): string {
  const { direct } = t;
  const { channel_id, confirmed_at, strike_count: strikes } = violation;
  const matched = wordsForMember(t, violation, patterns);
  const where = channel_id ? ` ${direct.inChannel(channelMention(channel_id))}` : '';
  const cost = strikes ? direct.strike(strikes) : direct.noStrike;
  const grounds = [
    matched.length > 0 && direct.matched(fitList(matched, 600, t)),
    isGuess(violation) ? t.notice.mayBeMistake : cost,
  ];
  const lines = [
    direct[confirmed_at ? 'confirmed' : 'broke'](subjectOf(violation), serverName(guildName), where),
    grounds.filter(Boolean).join(' '),
    ...punishments.map((action) =>
      action === 'timeout' ? direct.timeout(time(timeoutUntil ?? undefined)) : direct[action],
    ),
    confirmed_at ? direct.mayAppealConfirmed : direct.mayAppeal,
    note,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Exactly as it was typed, so that it can be copied: in a code block, or as a file if it holds one itself. */
export function copyOf(t: Translation, text: string | undefined) {
  if (!text) return {};
  if (text.includes('```')) return { files: [{ name: 'your-message.txt', data: Buffer.from(text) }] };
  return { embeds: [{ title: t.direct.copy, description: codeBlock(text) }] };
}
