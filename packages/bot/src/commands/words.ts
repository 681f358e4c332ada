import {
  counted,
  formatCount,
  type ListResult,
  parseWords,
  RETENTION,
  tidyWord,
  type WordList,
} from '@bleep/core';
import { card } from '../interactions/replies';
import type { Call, Handler, Reply } from '../interactions/types';
import { wordList } from '../support/format';

/** Discord's limit for a suggestion. */
const SUGGESTION_LENGTH = 100;

export async function wordsOf({ core, guild }: Call, list: WordList): Promise<string[]> {
  const rules = await core.rules.require(guild.id);
  return list === 'blocked' ? rules.custom_words : rules.allowed_words;
}

export function additionTitle(verb: string, { changed }: ListResult): string {
  return changed.length ? `${verb} ${counted(changed.length, 'word')}` : 'Nothing added';
}

export function describeAddition({ changed, unchanged }: ListResult): (string | false)[] {
  return [
    changed.length > 0 && `Added: ${wordList(changed)}`,
    unchanged.length > 0 && `These words already exist: ${wordList(unchanged, 400)}`,
  ];
}

export async function allowWords({ core, guild, actor }: Call, words: string[]): Promise<Reply> {
  const result = await core.config.addWords(guild.id, 'allowed', words, actor);
  return card(additionTitle('Allowed', result), describeAddition(result), {
    color: 'good',
  });
}

async function remove(call: Call, list: WordList, typed: string): Promise<Reply> {
  const { core, guild, actor } = call;
  // A suggestion is an entry as it stands, which may hold spaces, commas or quotes.
  const words = (await wordsOf(call, list)).includes(tidyWord(typed)) ? [typed] : parseWords(typed);
  const { changed, unchanged } = await core.config.removeWords(guild.id, list, words, actor);
  const { filter } = await core.rules.require(guild.id);
  const stillBlocked =
    list === 'blocked'
      ? [...changed, ...unchanged].filter((word) => !word.includes('*') && filter.test(word))
      : [];
  return card(changed.length ? `Removed ${counted(changed.length, `${list} word`)}` : 'Nothing removed', [
    changed.length > 0 && `Removed: ${wordList(changed)}`,
    unchanged.length > 0 && `Not on this server's list: ${wordList(unchanged)}`,
    stillBlocked.length > 0 &&
      `Still blocked by the built-in list or another entry: ${wordList(stillBlocked)}. Use /allowword to let a word through.`,
  ]);
}

export const allowword: Handler<'allowword'> = async (call, { words }) => allowWords(call, parseWords(words));
export const removeword: Handler<'removeword'> = (call, { words }) => remove(call, 'blocked', words);
export const unallowword: Handler<'unallowword'> = (call, { words }) => remove(call, 'allowed', words);

/** Completes what follows the last comma. */
export const suggestWords = (list: WordList) => async (call: Call, typed: string) => {
  const head = typed.slice(0, typed.lastIndexOf(',') + 1);
  const part = tidyWord(typed.slice(head.length).replace(/["“”]/g, ''));
  const found = (await wordsOf(call, list)).filter((word) => word.includes(part));
  return [...found.filter((word) => word.startsWith(part)), ...found.filter((word) => !word.startsWith(part))]
    .map((word) => (head ? `${head} ${/[\s,']/.test(word) ? `"${word}"` : word}` : word))
    .filter((suggestion) => suggestion.length <= SUGGESTION_LENGTH);
};

export const clearwords: Handler<'clearwords'> = async (call, { list = 'blocked' }) => {
  const { length } = await wordsOf(call, list);
  if (!length) return card('No words to clear', []);
  const question = `Are you sure you want to remove all ${formatCount(length)} ${list} words?`;
  return call.confirmations.offer(call, card(`Clear the ${list} words`, [question], { color: 'warn' }), {
    label: 'Clear all',
    style: 'Danger',
    async accept({ core, guild, actor }) {
      const { changed } = await core.config.clearWords(guild.id, list, actor);
      return card(`All ${list} words have been cleared!`, [
        `Removed ${counted(changed.length, 'word')}. The dashboard keeps a backup for ${RETENTION.backupDays} days.`,
      ]);
    },
  });
};
