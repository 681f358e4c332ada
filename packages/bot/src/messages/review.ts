// A report, a retry or an erasure request in the log channel. It links to a message, and never quotes one.
import { bansFor, counted, REVIEW_LABELS, type Settings, type StoredItem, truncate } from '@bleep/core';
import { channelMention, messageLink, time } from 'discord.js';
import { type Button, buttonRow, controlId, type Post } from '../discord/post';
import { COLORS, plain, spoiler } from '../support/format';
import { HIDDEN, memberField } from './log';

function describe({ kind, word, reports, severity }: StoredItem, settings: Settings): string[] {
  if (kind === 'erasure')
    return ['They ask for their log entries and strikes to be deleted. Deciding needs Manage Server.'];
  const origin =
    kind === 'retry'
      ? `They lost a message${word ? ` for ${spoiler(truncate(word, 100))}` : ''}, and posted nearly the same again.`
      : `${counted(reports, 'member')} reported it.`;
  const cost = severity
    ? `and counts it as a ${severity} word${bansFor(settings, severity) ? ', which bans' : ''}`
    : 'and gives no strike, since no member wrote it';
  return [origin, `Confirming removes it, ${cost}.`];
}

function buttonsFor({ id, kind, severity }: StoredItem, settings: Settings): Button[] {
  const button = (label: string, style: Button['style'], ...args: string[]) => ({
    id: controlId('review', id, ...args),
    label,
    style,
  });
  if (kind === 'erasure')
    return [button('Erase', 'Danger', 'confirm'), button('Keep the data', 'Secondary', 'dismiss')];
  const others = kind === 'report' && severity ? (['mild', 'severe'] as const) : [];
  return [
    button('Confirm', 'Danger', 'confirm'),
    button('Dismiss', 'Success', 'dismiss'),
    ...others.map((other) =>
      button(`As ${other}${bansFor(settings, other) ? ': ban' : ''}`, 'Secondary', 'confirm', other),
    ),
  ];
}

function describeVerdict({ kind, verdict, decided_by }: StoredItem): string {
  const verbs =
    kind === 'erasure'
      ? { confirm: 'Erased', dismiss: 'Turned down' }
      : { confirm: 'Confirmed', dismiss: 'Dismissed' };
  return `**${verbs[verdict ?? 'dismiss']}** by ${plain(decided_by ?? 'a moderator')}`;
}

export function reviewMessage(guildId: string, item: StoredItem, settings: Settings): Post {
  const { channel_id, message_id, verdict } = item;
  const link =
    channel_id && message_id
      ? `[Open it](${messageLink(channel_id, message_id, guildId)}) in ${channelMention(channel_id)}`
      : HIDDEN;
  const lapse = `It lapses ${time(new Date(item.lapses_at), 'R')}.`;
  return {
    embeds: [
      {
        title: REVIEW_LABELS[item.kind],
        description: verdict ? describeVerdict(item) : [...describe(item, settings), lapse].join(' '),
        color: verdict ? COLORS.plain : COLORS.warn,
        fields: [
          memberField(guildId, item),
          ...(channel_id ? [{ name: 'Message', value: link, inline: true }] : []),
        ],
        timestamp: item.timestamp,
      },
    ],
    components: verdict ? [] : [buttonRow(...buttonsFor(item, settings))],
  };
}
