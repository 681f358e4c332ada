import {
  ACTION_LABELS,
  allowableSpellings,
  appealOf,
  awaitsReview,
  CONTEXT_LABELS,
  counted,
  describeEarning,
  hasFailedLift,
  LIMITS,
  reviewId,
  type Settings,
  STEP_LABELS,
  type StepView,
  truncate,
  type Violation,
  wordsOf,
} from '@bleep/core';
import { type APIEmbed, channelMention, time, userMention } from 'discord.js';
import { type ButtonRow, buttonRow, controlId, type Post } from '../discord/post';
import { COLORS, fitList, plain, spoiler } from '../support/format';

/** A message has five rows of buttons, and 6,000 characters over all of its embeds. */
export const ENTRIES_PER_MESSAGE = 5;
const CHARACTERS = 5_900;
/** More than an entry's title, footer, field names and short fields come to. */
const FIXED_CHARACTERS = 450;
export const HIDDEN = 'Not shown: some readers here cannot view its channel. The dashboard has it.';

function describeStep({ action, outcome, reason = '', cure = '' }: StepView): string {
  if (outcome === 'done') return `✅ ${STEP_LABELS[action]}`;
  const mark = { failed: '❌', skipped: '➖', deferred: '⏳' }[outcome];
  return `${mark} ${STEP_LABELS[action]} ${outcome}: ${plain(`${reason} ${cure}`.trim())}`;
}

function status(entry: Violation, settings: Settings) {
  const { pardoned_at, pardoned_by, appealed_at, declined_by, confirmed_by } = entry;
  if (pardoned_at)
    return {
      color: hasFailedLift(entry) ? COLORS.bad : COLORS.good,
      line: `**Pardoned** by ${plain(pardoned_by ?? 'a moderator')}`,
    };
  if (declined_by) return { color: COLORS.plain, line: `**Appeal declined** by ${plain(declined_by)}` };
  if (appealed_at) return { color: COLORS.warn, line: `**Appealed** ${time(new Date(appealed_at), 'R')}` };
  if (confirmed_by) return { color: COLORS.plain, line: `**Confirmed** by ${plain(confirmed_by)}` };
  if (awaitsReview(entry, new Date()))
    return {
      color: COLORS.warn,
      line: `**Doubtful.** Confirming gives ${describeEarning(settings, entry.severity, entry.strikes_withheld)}.`,
    };
  return entry.confidence === 'doubtful' ? { color: COLORS.plain, line: '**Doubtful**' } : undefined;
}

function describeStrikes({ strike_count, strikes_added }: Violation): string {
  return strikes_added > 1 ? `${strike_count} (+${strikes_added})` : String(strike_count || 'None');
}

/** An entry without a known author has the guild's id. */
const mentionOf = (guildId: string, { user_id }: Pick<Violation, 'user_id'>) =>
  user_id === guildId ? undefined : userMention(user_id);

export const memberField = (guildId: string, member: Pick<Violation, 'user_id' | 'username'>) => ({
  name: 'Member',
  value: `${mentionOf(guildId, member) ?? ''} ${plain(truncate(member.username, 32))}`.trimStart(),
  inline: true,
});

const visibleChannel = ({ channel_id, hidden }: Violation) =>
  channel_id && !hidden ? [channelMention(channel_id)] : [];

function toEmbed(guildId: string, entry: Violation, settings: Settings, room: number): APIEmbed {
  // A pattern can be longer than the room, and escaping can double it.
  const shown = wordsOf(entry).map(({ typed, word }) =>
    spoiler(
      `${typed ? `${typed} → ` : ''}${truncate(word, Math.max(LIMITS.wordLength, Math.floor(room / 6)))}`,
    ),
  );
  const words = entry.hidden ? HIDDEN : fitList(shown, room / 3) || 'No listed word';
  const lists = fitList(
    entry.lists.map((name) => plain(truncate(name, 30))),
    60,
  );
  const steps = entry.steps.filter(({ action }) => action !== 'log').map(describeStep);
  const happened = steps.join('\n') || 'Nothing: log-only mode is on.';
  const state = status(entry, settings);
  return {
    title: `${ACTION_LABELS[entry.action_taken]}: ${CONTEXT_LABELS[entry.context].toLowerCase()}`,
    description: [truncate(happened, room - words.length - lists.length), state?.line]
      .filter(Boolean)
      .join('\n'),
    color:
      state?.color ?? (entry.steps.some((step) => step.outcome === 'failed') ? COLORS.bad : COLORS.plain),
    fields: [
      memberField(guildId, entry),
      ...visibleChannel(entry).map((value) => ({ name: 'Channel', value, inline: true })),
      { name: 'Strike', value: describeStrikes(entry), inline: true },
      ...(lists ? [{ name: 'List', value: lists, inline: true }] : []),
      { name: entry.context === 'retry' ? 'In place of' : 'Matched', value: words },
    ],
    footer: { text: `Entry ${entry.id} · ${entry.severity} · user ${entry.user_id}` },
    timestamp: entry.timestamp,
  };
}

function guessButtons(entry: Violation, which: string): ButtonRow {
  const id = reviewId('doubtful', entry.id);
  const allow = {
    id: controlId('review', id, 'dismiss', 'allow'),
    label: `Allow the spelling${which && ` of${which}`}`,
  };
  // Of several, the entry may not have room to show all. Dismissing offers them one by one.
  const hasOneSpelling = entry.spellings.length === 1 && allowableSpellings(entry).length === 1;
  return buttonRow(
    { id: controlId('review', id, 'confirm'), label: `Confirm${which}`, style: 'Danger' },
    { id: controlId('review', id, 'dismiss'), label: `Dismiss${which}`, style: 'Success' },
    ...(hasOneSpelling ? [allow] : []),
  );
}

function toButtons(entry: Violation, alone: boolean): ButtonRow {
  const { id } = entry;
  const which = alone ? '' : ` entry ${id}`;
  if (entry.pardoned_at)
    return buttonRow({ id: controlId('pardon', id), label: `Try to lift${which} again` });
  const appeal = appealOf(entry);
  if (awaitsReview(entry, new Date()) && appeal !== 'open') return guessButtons(entry, which);
  const args = appeal === 'declined' ? [id, 'overrule'] : [id];
  return buttonRow(
    {
      id: controlId('pardon', ...args),
      label: `Pardon${which}${args[1] ? ' anyway' : ''}`,
      style: 'Success',
    },
    { id: controlId('allow', ...args), label: `Pardon${which} and allow` },
    ...(appeal === 'open' ? [{ id: controlId('decline', id), label: `Decline${which}` }] : []),
  );
}

/**
 * For the message's content. We keep no copy, and an edit that sends only embeds leaves it standing, so it is
 * still there when the entry is appealed.
 */
export function excerptLines(
  entries: Violation[],
  excerpts: Map<string, string | undefined>,
): string | undefined {
  const lines = entries.flatMap(({ id, hidden }) => {
    const excerpt = excerpts.get(id);
    return excerpt && !hidden ? [`Entry ${id}: ${spoiler(excerpt)}`] : [];
  });
  return lines.join('\n') || undefined;
}

export function logMessage(guildId: string, entries: Violation[], settings: Settings): Post {
  const room = Math.min(2_400, Math.floor(CHARACTERS / entries.length) - FIXED_CHARACTERS);
  return {
    embeds: entries.map((entry) => toEmbed(guildId, entry, settings, room)),
    components: entries
      .filter((entry) => !entry.pardoned_at || hasFailedLift(entry))
      .map((entry) => toButtons(entry, entries.length === 1)),
  };
}

/** "a (3), b (1)", the commonest first. */
function tally(names: string[], room: number): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return fitList(
    [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => `${name} (${count})`),
    room,
  );
}

/** For a flood, in place of an embed for each entry. */
export function summaryMessage(guildId: string, entries: Violation[], publicUrl: string): Post {
  const logUrl = `${publicUrl}/dashboard?guild=${guildId}&tab=logs`;
  const members = entries.flatMap((entry) => mentionOf(guildId, entry) ?? []);
  const failures = entries.flatMap(({ steps }) =>
    steps.filter(({ outcome }) => outcome === 'failed').map(describeStep),
  );
  const fields = {
    Outcome: entries.map(({ action_taken }) => ACTION_LABELS[action_taken]),
    Failed: failures.map((line) => truncate(line, 300)),
    Members: members,
    Channels: entries.flatMap(visibleChannel),
  };
  const embed: APIEmbed = {
    title: `${counted(entries.length, 'violation')} by ${counted(new Set(members).size, 'member')}`,
    description: `They came too fast to post one by one. Each is in [the dashboard's log](${logUrl}), where it can be pardoned.`,
    color: failures.length ? COLORS.bad : COLORS.plain,
    fields: Object.entries(fields).flatMap(([name, items]) =>
      items.length ? [{ name, value: tally(items, 900) }] : [],
    ),
    footer: { text: `Entries ${entries[0]?.id} to ${entries.at(-1)?.id}` },
    timestamp: entries.at(-1)?.timestamp,
  };
  return { embeds: [embed] };
}
