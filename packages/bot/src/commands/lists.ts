import {
  formatCount,
  gradeOf,
  isGraded,
  LIST_LABELS,
  LIST_NAMES,
  type ListName,
  Refusal,
  WORD_LISTS,
} from '@bleep/core';
import { channelMention, roleMention } from 'discord.js';
import { buttonRow, controlId } from '../discord/post';
import { hasAccess, NEEDS } from '../interactions/access';
import { card } from '../interactions/replies';
import type { Call, Control, Handler, Reply } from '../interactions/types';
import { plain } from '../support/format';

const PAGE = { items: 100, characters: 3_600 };

const LISTS: Record<ListName, { show(item: string): string; empty: string }> = {
  custom_words: { show: plain, empty: 'This server has no words of its own. Add some with /addword.' },
  allowed_words: { show: plain, empty: 'No word is allowed specially. Add one with /allowword.' },
  patterns: { show: plain, empty: 'This server has no patterns. Add one with /addpattern.' },
  bypass_roles: { show: roleMention, empty: 'No role bypasses the filter. Add one with /addallowedrole.' },
  bypass_channels: { show: channelMention, empty: 'No channel is exempt. Add one with /addchannel.' },
};

function paginate(items: string[]): string[][] {
  const pages: string[][] = [];
  let length = 0;
  for (const item of items) {
    const last = pages.at(-1);
    length += item.length + 2;
    if (last && last.length < PAGE.items && length <= PAGE.characters) last.push(item);
    else {
      pages.push([item]);
      length = item.length + 2;
    }
  }
  return pages;
}

/** The buttons carry the page's number and the list is read afresh, so there is no state to expire. */
async function showPage(call: Call, list: ListName, wanted = 1): Promise<Reply> {
  // The other lists would show a member where the filter has gaps.
  if (list !== 'custom_words' && !(await hasAccess(call, 'moderators')))
    return card(LIST_LABELS[list], [
      `Only those who moderate can see this list. You need ${NEEDS.moderators}.`,
    ]);
  const rules = await call.core.rules.requireConfig(call.guild.id);
  const items = list.endsWith('_words') ? rules[list].toSorted() : rules[list];
  const pages = paginate(
    items.map((item) => {
      const severity = isGraded(list) && gradeOf(rules, list, item);
      return LISTS[list].show(item) + (severity ? ` (${severity})` : '');
    }),
  );
  const number = Math.max(1, Math.min(wanted, pages.length));
  const notes: Partial<Record<ListName, string>> = {
    custom_words: `The built-in list is ${rules.settings.built_in_list ? 'on as well' : 'off'}.`,
    bypass_roles:
      'The owner, and anyone with Administrator, Manage Server or Manage Messages, is always exempt.',
  };
  const reply = card(`${LIST_LABELS[list]} (${formatCount(items.length)})`, [
    pages[number - 1]?.join(list === 'patterns' ? '\n' : ', ') ?? LISTS[list].empty,
    notes[list] && `\n${notes[list]}`,
    pages.length > 1 && `Page ${number} of ${pages.length}`,
  ]);
  if (pages.length < 2) return reply;
  const targets = { First: 1, Previous: number - 1, Next: number + 1, Last: pages.length };
  const buttons = Object.entries(targets).map(([label, target]) => ({
    // Two buttons can lead to one page, but may not share an id.
    id: controlId('page', list, target, label),
    label,
    disabled: target === number || !pages[target - 1],
  }));
  return { ...reply, components: [buttonRow(...buttons)] };
}

export const listwords: Handler<'listwords'> = (call, { list = 'blocked' }) =>
  showPage(call, WORD_LISTS[list]);
export const listroles: Handler<'listroles'> = (call) => showPage(call, 'bypass_roles');
export const listchannels: Handler<'listchannels'> = (call) => showPage(call, 'bypass_channels');

export const page: Control = {
  access: undefined,
  replaces: true,
  async run(call, { args: [name, number] }) {
    const list = LIST_NAMES.find((known) => known === name);
    if (!list) throw new Refusal('not_found', 'That list no longer exists.');
    return showPage(call, list, Number(number) || 1);
  },
};
