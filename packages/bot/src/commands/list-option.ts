// The `list` option of the word commands.
import {
  chosenList,
  findList,
  type GuildConfig,
  LIST_LABELS,
  listKey,
  MAIN_LIST,
  WORD_LIST_NAMES,
  WORD_LISTS,
  type WordList,
} from '@bleep/core';
import type { Call } from '../interactions/types';
import { plain } from '../support/format';

/** The blocked words, allowed words or patterns of a named list, or without a `name` of the main one. */
export interface ListPart {
  list: WordList;
  name?: string;
}

const labelOf = (list: WordList) => LIST_LABELS[WORD_LISTS[list]];
const kindOf = (typed: string) =>
  WORD_LIST_NAMES.find((list) => [list, listKey(labelOf(list))].includes(listKey(typed)));

/** Reads "Allowed words", "spoilers" and "spoilers: allowed words". */
export function readPart(config: GuildConfig, typed = MAIN_LIST): ListPart {
  const whole = findList(config, typed);
  if (whole) return { list: 'blocked', name: whole.name };
  const colon = typed.lastIndexOf(':');
  const list = kindOf(typed.slice(colon + 1));
  const name = !list ? typed : colon < 0 ? undefined : typed.slice(0, colon);
  return { list: list ?? 'blocked', name: chosenList(config, name)?.name };
}

/** " in the list spoilers", or nothing for the main list. */
export const inList = (name?: string) => (name === undefined ? '' : ` in the list “${plain(name)}”`);

const holding = (typed: string) => (choice: string) => listKey(choice).includes(listKey(typed));

export async function suggestLists({ core, guild }: Call, typed: string): Promise<string[]> {
  const { lists } = await core.rules.requireConfig(guild.id);
  return lists.map(({ name }) => name).filter(holding(typed));
}

export async function suggestParts({ core, guild }: Call, typed: string): Promise<string[]> {
  const { lists } = await core.rules.requireConfig(guild.id);
  if (!lists.length) return WORD_LIST_NAMES.map(labelOf).filter(holding(typed));
  const names = [MAIN_LIST, ...lists.map(({ name }) => name)];
  return WORD_LIST_NAMES.flatMap((list) =>
    names.map((name) => `${name}: ${labelOf(list).toLowerCase()}`),
  ).filter(holding(typed));
}
