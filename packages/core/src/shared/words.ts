import { decodeFile } from './decode-file';
import { LIMITS } from './product';
import { Refusal } from './refusal';
import { formatCount, truncate } from './text';

export type WordList = 'blocked' | 'allowed';

/** The stored form of an entry: composed, lower case, single spaces, straight apostrophes. */
export function tidyWord(word: string): string {
  return word
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, '')
    .replace(/[\s\x85]+/g, ' ')
    .replaceAll('’', "'")
    .trim()
    .toLowerCase()
    .normalize('NFC');
}

function checkWord(word: string): void {
  const shown = `"${truncate(word.replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd'), 30)}"`;
  if (word.length > LIMITS.wordLength * 2 || [...word].length > LIMITS.wordLength) {
    throw new Refusal('too_large', `${shown} is longer than ${LIMITS.wordLength} characters.`);
  }
  if (/[\p{Cc}\p{Cs}\ufffd]/u.test(word)) {
    throw new Refusal('invalid', `${shown} holds a character that cannot be read. Type it again.`);
  }
  if (!/[^*\s\p{Default_Ignorable_Code_Point}]/u.test(word)) {
    throw new Refusal('invalid', `${shown} has nothing to match. Put * beside a word, as in scam*.`);
  }
}

/** Tidies, checks and de-duplicates entries that are already split. */
export function normaliseWords(words: Iterable<string>): string[] {
  const entries = new Set<string>();
  for (const raw of words) {
    const word = tidyWord(raw);
    if (!word || entries.has(word)) continue;
    checkWord(word);
    if (entries.add(word).size > LIMITS.words) {
      throw new Refusal(
        'too_large',
        `That is more than ${formatCount(LIMITS.words)} words, a server's limit.`,
      );
    }
  }
  return [...entries];
}

const DOUBLE_QUOTES = '"“”„«»';

function tokenPattern(separators: string): RegExp {
  const gap = String.raw`\s\x85,，、${separators}`;
  const span = `{0,${LIMITS.wordLength * 4}}`;
  return new RegExp(
    [
      String.raw`[${DOUBLE_QUOTES}](?<double>[^${DOUBLE_QUOTES}\r\n]*)[${DOUBLE_QUOTES}]`,
      // Single quotes are often apostrophes (don't, 'tis), so they count only at a word's edge, between commas.
      String.raw`['‘‚](?<single>(?:[^'‘’,\r\n]|(?<=\p{L})['’](?=\p{L}))${span})['’‘](?=[${gap}]|$)`,
      `(?<bare>[^${gap}${DOUBLE_QUOTES}]+)`,
      String.raw`[${DOUBLE_QUOTES}][^\r\n]{0,30}`,
    ].join('|'),
    'gu',
  );
}

const TYPED = tokenPattern('');
const FILED = tokenPattern(';:');

function* split(text: string, pattern: RegExp): Generator<string> {
  for (const match of text.matchAll(pattern)) {
    const word = match.groups?.double ?? match.groups?.single ?? match.groups?.bare;
    if (word === undefined) throw new Refusal('invalid', `A quote is never closed: ${match[0]}`);
    yield word;
  }
}

/** Words as typed in chat or the dashboard: apart by commas or spaces, phrases in straight or curly quotes. */
export function parseWords(text: string): string[] {
  return normaliseWords(split(text, TYPED));
}

/** Comments (but not #hashtag), code fences, and the line that tells Excel the separator. */
const NOT_ENTRIES = /^[ \t]*(?:(?:#+|\/\/)(?:[ \t].*)?|```\w*[ \t]*|sep=.)$|[ \t](?:#|\/\/)[ \t].*/gim;

/** A .txt word list. Semicolons and colons also separate entries. */
export function parseWordFile(name: string, bytes: Uint8Array): string[] {
  if (!/\.txt$/i.test(name)) throw new Refusal('invalid', 'Please upload a .txt file');
  return normaliseWords(split(decodeFile(bytes).replace(NOT_ENTRIES, ''), FILED));
}
