// A server's main list is the entries of its configuration. A named list has entries of its own, and a scope.
import type { Grades } from './grades';
import { LIMITS } from './product';
import { Refusal } from './refusal';
import { type ShowItem, summarise } from './text';
import { type Entries, noEntries, quoted, UNREADABLE } from './words';

/** Each part of a scope, and what its ids are of. */
export const SCOPE_KINDS = {
  only_channels: 'channel',
  except_channels: 'channel',
  except_roles: 'role',
} as const;

export type Scope = Record<keyof typeof SCOPE_KINDS, string[]>;
export const SCOPE_FIELDS = Object.keys(SCOPE_KINDS) as (keyof Scope)[];

export const mapScope = (pick: (field: keyof Scope) => string[]) =>
  Object.fromEntries(SCOPE_FIELDS.map((field) => [field, pick(field)])) as Scope;

export const EVERYWHERE = mapScope(() => []);

/** What the main list, or a named one, holds. */
export type ListContent = Entries & Grades;
export type ListHeading = Scope & { name: string };
/** Its `id` outlasts a change of name, so that the history can follow it. */
export type NamedList = ListHeading & ListContent & { id: string };

type HasLists = ListContent & { lists: NamedList[] };

/** Entries for one list: the main one without a `name`. With a `scope`, the list is made if it does not exist. */
export type Addition = ListContent & { name?: string; scope?: Scope };

/** What the main list is called where a name is needed. */
export const MAIN_LIST = 'main';

export const noContent = (): ListContent => ({ ...noEntries(), word_severities: {}, pattern_severities: {} });

export function contentOf(list: ListContent): ListContent {
  const { custom_words, allowed_words, patterns, word_severities, pattern_severities } = list;
  return { custom_words, allowed_words, patterns, word_severities, pattern_severities };
}

export const headingOf = (list: ListHeading): ListHeading => ({
  name: list.name,
  ...mapScope((field) => list[field]),
});

/** The main list first. */
export const everyList = (config: HasLists): ListContent[] => [config, ...config.lists];

export const everyPattern = (config: HasLists) => everyList(config).flatMap(({ patterns }) => patterns);

export const tidyListName = (name: string) => name.replace(/\s+/g, ' ').trim().normalize('NFC');

/** Names differ in more than their letter case. */
export const listKey = (name: string) => tidyListName(name).toLowerCase();

export function checkListName(name: string): void {
  const refuse = (fault: string) => new Refusal('invalid', `A list's name ${fault}.`);
  if (!/[^.\s\p{Default_Ignorable_Code_Point}]/u.test(name)) throw refuse('cannot be empty, or only dots');
  if (name.length > LIMITS.listNameLength) throw refuse(`has at most ${LIMITS.listNameLength} characters`);
  if (UNREADABLE.test(name)) throw refuse('holds a character that cannot be read');
  if (listKey(name) === MAIN_LIST) throw refuse(`cannot be "${MAIN_LIST}", which is the main list's`);
}

export const findList = <List extends { name: string }>({ lists }: { lists: List[] }, name: string) =>
  lists.find((list) => listKey(list.name) === listKey(name));

export function requireList(config: HasLists, name: string): NamedList {
  const list = findList(config, name);
  if (list) return list;
  const names = config.lists.map((one) => quoted(one.name));
  const known = names.length ? `It has ${summarise(names, 5)}.` : 'It has only its main list.';
  throw new Refusal('not_found', `This server has no list named ${quoted(name)}. ${known}`);
}

/** The named list, or undefined for the main one. */
export const chosenList = (config: HasLists, name?: string): NamedList | undefined =>
  name === undefined || listKey(name) === MAIN_LIST ? undefined : requireList(config, name);

export const contentIn = (config: HasLists, name?: string): ListContent => chosenList(config, name) ?? config;

/** Changes the list with that id, or without one the main list. */
export function withContent<Config extends HasLists>(
  config: Config,
  id: string | undefined,
  change: (content: ListContent) => ListContent,
): Config {
  if (id === undefined) return { ...config, ...contentOf(change(config)) };
  const lists = config.lists.map((list) => (list.id === id ? { ...list, ...contentOf(change(list)) } : list));
  return { ...config, lists };
}

/** An empty list. Its id is not random, so that a preview and its import make the same change. */
export function newList(others: readonly NamedList[], heading: ListHeading): NamedList {
  let id = listKey(heading.name);
  while (others.some((list) => list.id === id)) id += '+';
  return { id, ...headingOf(heading), ...noContent() };
}

export const appliesEverywhere = (scope: Scope) => SCOPE_FIELDS.every((field) => !scope[field].length);

/** The nearest place that the scope names decides. `channelIds` runs upwards: thread, channel, category. */
export function appliesTo(scope: Scope, channelIds: readonly string[], roleIds: readonly string[]): boolean {
  if (roleIds.some((id) => scope.except_roles.includes(id))) return false;
  for (const id of channelIds) {
    if (scope.except_channels.includes(id)) return false;
    if (scope.only_channels.includes(id)) return true;
  }
  return scope.only_channels.length === 0;
}

/** Completes "It applies …". */
export function describeScope(scope: Scope, show: ShowItem): string {
  const named = (field: keyof Scope) =>
    summarise(
      scope[field].map((id) => show(id, SCOPE_KINDS[field])),
      8,
    );
  const where = scope.only_channels.length ? `only in ${named('only_channels')}` : 'everywhere';
  const exceptions = [
    scope.except_channels.length > 0 && `in ${named('except_channels')}`,
    scope.except_roles.length > 0 && `for ${named('except_roles')}`,
  ].filter(Boolean);
  return exceptions.length ? `${where}, except ${exceptions.join(' and ')}` : where;
}
