import {
  contentIn,
  counted,
  entryNoun,
  formatCount,
  listNoun,
  RETENTION,
  readTypedLine,
  tidyWord,
  unwrapPattern,
  WORD_LISTS,
  type WordList,
} from '@bleep/core';
import { card } from '../interactions/replies';
import type { Call, Handler, Reply } from '../interactions/types';
import { wordList } from '../support/format';
import { inList, type ListPart, readPart } from './list-option';
import { sizeOfEntries } from './reading';
import { withUndo } from './undo';

/** Discord's limit for a suggestion. */
const SUGGESTION_LENGTH = 100;

async function wordsOf({ core, guild }: Call, { list, name }: ListPart): Promise<string[]> {
  return contentIn(await core.rules.requireConfig(guild.id), name)[WORD_LISTS[list]];
}

/** A suggestion is an entry as it stands, which may hold spaces, commas or quotes. */
function entriesIn(typed: string, list: WordList, stored: string[]): string[] {
  if (list === 'patterns') {
    // Discord trims what is typed, and a suggestion is only the start of a long pattern.
    const begun = stored.filter((pattern) => pattern.trim().slice(0, SUGGESTION_LENGTH).trim() === typed);
    return stored.includes(typed) ? [typed] : begun.length === 1 ? begun : [unwrapPattern(typed)];
  }
  // Spaces separate on either list, since a stored phrase has been recognised already.
  return stored.includes(tidyWord(typed)) ? [typed] : readTypedLine(typed, 'blocked').words;
}

async function stillMatching({ core, guild }: Call, words: string[]): Promise<string[]> {
  const rules = await core.rules.require(guild.id);
  const verdicts = await Promise.all(
    words.map((word) => !word.includes('*') && core.rules.offends(rules, word)),
  );
  return words.filter((_, index) => verdicts[index]);
}

async function remove(call: Call, part: ListPart, typed: string): Promise<Reply> {
  const { core, guild, actor } = call;
  const { list, name } = part;
  const words = entriesIn(typed, list, await wordsOf(call, part));
  const { changed, unchanged, historyId } = await core.config.removeWords(guild.id, list, words, actor, {
    name,
  });
  const stillBlocked = list === 'blocked' ? await stillMatching(call, [...changed, ...unchanged]) : [];
  const noun = listNoun(list);
  const reply = card(
    changed.length ? `Removed ${counted(changed.length, noun.slice(0, -1), noun)}` : 'Nothing removed',
    [
      changed.length > 0 && `Removed${inList(name)}: ${wordList(changed)}`,
      unchanged.length > 0 && `Not on ${name ? 'that' : "this server's"} list: ${wordList(unchanged)}`,
      stillBlocked.length > 0 &&
        `Still blocked by the built-in list or another entry: ${wordList(stillBlocked)}. Use /allowword to let a word through.`,
    ],
  );
  return withUndo(call, reply, historyId);
}

export const removepattern: Handler<'removepattern'> = (call, { pattern, list: name }) =>
  remove(call, { list: 'patterns', name }, pattern);
export const removeword: Handler<'removeword'> = (call, { words, list: name }) =>
  remove(call, { list: 'blocked', name }, words);
export const unallowword: Handler<'unallowword'> = (call, { words, list: name }) =>
  remove(call, { list: 'allowed', name }, words);

/** Completes what follows the last comma. */
export const suggestWords = (list: WordList) => async (call: Call, typed: string, name?: string) => {
  const head = typed.slice(0, typed.lastIndexOf(',') + 1);
  const part = tidyWord(typed.slice(head.length).replace(/["“”]/g, ''));
  const found = (await wordsOf(call, { list, name })).filter((word) => word.includes(part));
  return [...found.filter((word) => word.startsWith(part)), ...found.filter((word) => !word.startsWith(part))]
    .map((word) => (head ? `${head} ${/[\s,']/.test(word) ? `"${word}"` : word}` : word))
    .filter((suggestion) => suggestion.length <= SUGGESTION_LENGTH);
};

export async function suggestPatterns(call: Call, typed: string, name?: string): Promise<string[]> {
  const found = (await wordsOf(call, { list: 'patterns', name })).filter((one) =>
    one.toLowerCase().includes(typed.toLowerCase()),
  );
  return found.map((pattern) => pattern.trim().slice(0, SUGGESTION_LENGTH));
}

export const clearwords: Handler<'clearwords'> = async (call, options) => {
  const { list, name } = readPart(await call.core.rules.requireConfig(call.guild.id), options.list);
  const shown = await wordsOf(call, { list, name });
  if (!shown.length) return card(`No ${entryNoun(list)}s to clear`, []);
  const question = `Are you sure you want to remove all ${formatCount(shown.length)} ${listNoun(list)}${inList(name)}?`;
  return call.confirmations.offer(call, card(`Clear the ${listNoun(list)}`, [question], { color: 'warn' }), {
    label: 'Clear all',
    style: 'Danger',
    bytes: sizeOfEntries(shown),
    async accept(click) {
      const { core, guild, actor } = click;
      const { changed, historyId } = await core.config.clearWords(guild.id, list, actor, { name, shown });
      const reply = card(`All ${listNoun(list)} have been cleared!`, [
        `Removed ${counted(changed.length, entryNoun(list))}. The dashboard keeps a backup for ${RETENTION.backupDays} days.`,
      ]);
      return withUndo(click, reply, historyId);
    },
  });
};
