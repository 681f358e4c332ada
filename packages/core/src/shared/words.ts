import { LIMITS } from './product';
import { Refusal } from './refusal';
import { formatCount, truncate } from './text';

/** Each list of entries, and its name in a configuration. */
export const WORD_LISTS = {
  blocked: 'custom_words',
  allowed: 'allowed_words',
  patterns: 'patterns',
} as const;

export type WordList = keyof typeof WORD_LISTS;
export const WORD_LIST_NAMES = Object.keys(WORD_LISTS) as WordList[];
export type Entries = Record<(typeof WORD_LISTS)[WordList], string[]>;

export const ENTRY_FIELDS = Object.values(WORD_LISTS);

export const mapEntries = (pick: (field: keyof Entries) => string[]) =>
  Object.fromEntries(ENTRY_FIELDS.map((field) => [field, pick(field)])) as Entries;

export const noEntries = () => mapEntries(() => []);

export const mergeEntries = (all: readonly Entries[]) =>
  mapEntries((field) => [...new Set(all.flatMap((entries) => entries[field]))]);

export const entryNoun = (list: WordList) => (list === 'patterns' ? 'pattern' : 'word');
/** "blocked words", "allowed words" or "patterns" */
export const listNoun = (list: WordList) => (list === 'patterns' ? list : `${list} words`);

/** Longer than an entry can be in any form, with all its accents apart and its spaces doubled. */
const UNTIDY_LENGTH = LIMITS.wordLength * 20;

/** The stored form of an entry: composed, lower case, single spaces, straight apostrophes. */
export function tidyWord(word: string): string {
  const trimmed = word.trim();
  // It will be refused, and tidying megabytes takes seconds.
  if (trimmed.length > UNTIDY_LENGTH) return trimmed.slice(0, UNTIDY_LENGTH);
  return trimmed
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, '')
    .replace(/[\s\x85]+/g, ' ')
    .replaceAll('’', "'")
    .trim()
    .toLowerCase()
    .normalize('NFC');
}

export const withoutWildcards = (entry: string) => entry.replace(/^\*+|\*+$/g, '');

/** Without the slashes of JavaScript's /…/i, or the backticks that keep it whole in chat. */
export const unwrapPattern = (text: string) =>
  text.trim().replace(/^`(.+)`$|^\/(.+)\/[gimsuy]*$/, (_, ticked, slashed) => ticked ?? slashed);

/** An entry as a message about it shows it. */
export function quoted(entry: string, max = 30): string {
  return `"${truncate(entry, max).replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')}"`;
}

export const UNREADABLE = /[\p{Cc}\p{Cs}\ufffd]/u;

/** Why a tidied entry cannot be stored, if it cannot. */
export function wordFault(word: string): Refusal | undefined {
  if (word.length > LIMITS.wordLength * 2 || [...word].length > LIMITS.wordLength) {
    return new Refusal('too_large', `${quoted(word)} is longer than ${LIMITS.wordLength} characters.`);
  }
  if (UNREADABLE.test(word)) {
    return new Refusal('invalid', `${quoted(word)} holds a character that cannot be read. Type it again.`);
  }
  if (!/[^*\s\p{Default_Ignorable_Code_Point}]/u.test(word)) {
    return new Refusal('invalid', `${quoted(word)} has nothing to match. Put * beside a word, as in scam*.`);
  }
  return undefined;
}

export function tooMany(list: WordList): Refusal {
  const limit = formatCount(list === 'patterns' ? LIMITS.patterns : LIMITS.words);
  return new Refusal('too_large', `That is more than ${limit} ${entryNoun(list)}s, a server's limit.`);
}

/** Tidies, checks and de-duplicates entries that are already split. */
export function normaliseWords(words: Iterable<string>): string[] {
  const entries = new Set<string>();
  for (const raw of words) {
    const word = tidyWord(raw);
    if (!word || entries.has(word)) continue;
    const fault = wordFault(word);
    if (fault) throw fault;
    if (entries.add(word).size > LIMITS.words) throw tooMany('blocked');
  }
  return [...entries];
}
