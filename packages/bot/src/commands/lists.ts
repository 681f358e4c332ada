import { createHash } from 'node:crypto';
import {
  chosenList,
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
import { paginate, plain, wordList } from '../support/format';
import { TRANSLATIONS } from '../translations';
import { readPart } from './list-option';

const PAGE = { items: 100, characters: 3_600 };

/** The blocked words say that they are empty in the members' language. */
const LISTS: Record<ListName, { show(item: string): string; empty?: string }> = {
  custom_words: { show: plain },
  allowed_words: { show: plain, empty: 'No word is allowed specially. Add one with /allowword.' },
  patterns: { show: plain, empty: 'This server has no patterns. Add one with /addpattern.' },
  bypass_roles: { show: roleMention, empty: 'No role bypasses the filter. Add one with /addallowedrole.' },
  bypass_channels: { show: channelMention, empty: 'No channel is exempt. Add one with /addchannel.' },
};

const gone = () => new Refusal('not_found', 'That list no longer exists.');

/** A named list's id can be too long for a button's. */
const digestOf = (id: string) => createHash('sha256').update(id).digest('hex').slice(0, 16);

/** The buttons carry the page's number and the list is read afresh, so there is no state to expire. */
async function showPage(call: Call, list: ListName, listId?: string, wanted = 1): Promise<Reply> {
  const moderates = await hasAccess(call, 'moderators');
  const { words, errors } = moderates ? TRANSLATIONS.en : call.t;
  // The other lists would show a member where the filter has gaps.
  if (list !== 'custom_words' && !moderates)
    throw new Refusal('forbidden', errors.forbidden(NEEDS.moderators));
  const rules = await call.core.rules.requireConfig(call.guild.id);
  const named = rules.lists.find(({ id }) => digestOf(id) === listId);
  if (listId && !named) throw gone();
  const shown = { ...rules, ...named };
  const items = list.endsWith('_words') ? shown[list].toSorted() : shown[list];
  const pages = paginate(
    items.map((item) => {
      const severity = isGraded(list) && gradeOf(shown, list, item);
      return LISTS[list].show(item) + (severity ? ` (${words[severity]})` : '');
    }),
    PAGE,
  );
  const number = Math.max(1, Math.min(wanted, pages.length));
  const notes: Partial<Record<ListName, string>> = {
    custom_words: rules.settings.built_in_list ? words.builtInOn : words.builtInOff,
    bypass_roles:
      'The owner, and anyone with Administrator, Manage Server or Manage Messages, is always exempt.',
  };
  const others = rules.lists.map(({ name }) => name);
  const label = list === 'custom_words' ? words.title : LIST_LABELS[list];
  const reply = card(`${label}${named ? `: ${plain(named.name)}` : ''} (${formatCount(items.length)})`, [
    pages[number - 1]?.join(list === 'patterns' ? '\n' : ', ') ??
      (named ? undefined : (LISTS[list].empty ?? words.none)),
    !named && list === 'custom_words' && others.length > 0 && `\n${words.otherLists(wordList(others, 300))}`,
    !named && notes[list] && `\n${notes[list]}`,
    pages.length > 1 && words.page(number, pages.length),
  ]);
  if (pages.length < 2) return reply;
  const targets = [
    ['first', 1],
    ['previous', number - 1],
    ['next', number + 1],
    ['last', pages.length],
  ] as const;
  const buttons = targets.map(([name, target]) => ({
    // Two buttons can lead to one page, but may not share an id.
    id: controlId('page', list, target, name, listId ?? ''),
    label: words[name],
    disabled: target === number || !pages[target - 1],
  }));
  return { ...reply, components: [buttonRow(...buttons)] };
}

export const listwords: Handler<'listwords'> = async (call, options) => {
  const config = await call.core.rules.requireConfig(call.guild.id);
  const { list, name } = readPart(config, options.list);
  const id = chosenList(config, name)?.id;
  return showPage(call, WORD_LISTS[list], id && digestOf(id));
};
export const listroles: Handler<'listroles'> = (call) => showPage(call, 'bypass_roles');
export const listchannels: Handler<'listchannels'> = (call) => showPage(call, 'bypass_channels');

export const page: Control = {
  access: undefined,
  replaces: true,
  async run(call, { args: [name, number, , listId] }) {
    const list = LIST_NAMES.find((known) => known === name);
    if (!list) throw gone();
    return showPage(call, list, listId, Number(number) || 1);
  },
};
