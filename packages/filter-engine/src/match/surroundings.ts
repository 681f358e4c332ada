import { fitsContext } from '../list/contexts';
import type { Cells } from '../text/cells';
import { ACCENTED, LETTER, NATIVE, STYLED } from '../text/fold';
import { isLatin } from '../text/readings';
import { isInExpression } from './expressions';
import { Glue } from './lexicon';
import { type Finding, MASKED, RESPELLED, SUBSTITUTED } from './trail';

/** Web and mail addresses, and Discord's custom emoji, whose names are not shown. Every part is bounded or anchored, to stay linear. */
const LINKS =
  /<a?:\w{1,32}:\d{15,20}>|(?:https?:\/\/|\bwww\.)[^\s<>)\]]+|(?<![\w.+-])[\w.+-]{1,64}(?:@[\w-]{1,63}\.[a-z]{2,}|\.(?:com|org|net|edu|gov|io|gg|tv|be|ly|co|uk)\/[^\s<>)\]]*)/gi;
const ID_REACH = 24;
const NEARBY = 24;

/** Marks the characters of the text that are in a link. */
export function markLinks(text: string): Uint8Array | undefined {
  if (!/[/@<]|www\./i.test(text)) return;
  const marks = new Uint8Array(text.length);
  for (const { 0: link, index } of text.matchAll(LINKS)) marks.fill(1, index, index + link.length);
  return marks;
}

/** "fuck" in an address was put there by someone, but "Dick_Cheney" and "x7Fag2" are not abuse. */
export function countsInLink({ spelling: { entry }, layer }: Finding): boolean {
  return layer === 'direct' && (entry.category === 'custom' || entry.glue === Glue.anywhere);
}

/** 1 for a digit, 2 for a lower-case letter, 3 for a capital, 4 for what else ids are made of, otherwise 0. */
function classOf(code: number): number {
  if (code >= 97) return code <= 122 ? 2 : 0;
  if (code >= 65) return code <= 90 ? 3 : code === 95 ? 4 : 0;
  if (code >= 48) return code <= 57 ? 1 : code === 61 ? 4 : 0;
  return code === 45 || code === 43 || code === 47 ? 4 : 0;
}

/** How often the characters beyond one end of a match change between digits, capitals and lower case. */
function countChanges(text: string, edge: number, step: 1 | -1): number {
  let changes = 0;
  let previous = classOf(text.charCodeAt(edge));
  for (let at = edge + step, run = 0; Math.abs(at - edge) <= ID_REACH; at += step) {
    const current = classOf(text.charCodeAt(at));
    if (current === 0) break;
    if (current === 4) continue;
    if (current !== previous) {
      // Words in CamelCase change too, but seldom, so case counts for less and only between short runs.
      if (current === 1 || previous === 1) changes += 1;
      else if (run < 2 && classOf(text.charCodeAt(at + step)) !== current) changes += 0.5;
      run = 0;
    } else run++;
    previous = current;
  }
  return changes;
}

/** Whether the match is a chance stretch of a hash, key, colour or id. */
function isInIdentifier(text: string, start: number, end: number, { spelling, liberties }: Finding): boolean {
  if (spelling.entry.category === 'custom' && /\d/.test(spelling.key)) return false;
  const changes = countChanges(text, start, -1) + countChanges(text, end - 1, 1);
  const { entry, key, exact } = spelling;
  const short = key.length < 4;
  const tolerated = !exact ? (short ? 1 : 2) : entry.glue === Glue.anywhere ? 6 : short ? 2 : 3;
  if (changes >= tolerated) return true;
  const hexadecimal =
    (liberties & SUBSTITUTED || /\d/.test(spelling.key)) && /^[\da-f]+$/i.test(text.slice(start, end));
  return Boolean(hexadecimal) && (changes > 0 || end - start > 5 || text[start - 1] === '#');
}

/** Whether a word with accents, or all in Cyrillic or Greek, is a loose fit or stands among others like it. */
function isForeignWord(cells: Cells, { spelling, from, to, liberties, layer }: Finding): boolean {
  if (to - from > NEARBY) return false;
  let [some, all] = [0, -1];
  for (let at = from; at < to; at++) {
    if (!(cells.kind[at] & LETTER)) continue;
    some |= cells.kind[at];
    all &= cells.kind[at];
  }
  const { key, entry, exact } = spelling;
  const native = some & all & NATIVE && isLatin(key.charCodeAt(0));
  const accented = some & ACCENTED && !(all & ACCENTED) && entry.category !== 'custom';
  if (!native && !accented) return false;
  const guessed = layer !== 'variant' || liberties & RESPELLED;
  const loose =
    !exact ||
    (!entry.prime && (native || key.length < 6)) ||
    (guessed && (native || entry.glue < Glue.leading));
  if (loose && !(some & STYLED)) return true;
  if (key.length > 5) return false;
  if (native && key.length < 4) return true;
  if (!native && key.length > 3) return false;
  for (let at = Math.max(0, from - NEARBY); at < Math.min(cells.length, to + NEARBY); at++) {
    if ((at < from || at >= to) && cells.kind[at] & LETTER && cells.kind[at] & (native ? NATIVE : ACCENTED))
      return true;
  }
  return false;
}

/** Whether the asterisks that end a match close markdown opened before it: "**plan b**". */
function closesMarkdown(text: string, start: number, end: number): boolean {
  if (text[end - 1] !== '*') return false;
  const before = text.slice(Math.max(0, start - 200), start);
  const last = before.lastIndexOf('*');
  if (last < 0 || /\s/.test(before[last + 1] ?? '')) return false;
  let first = last;
  while (before[first - 1] === '*') first--;
  return !/\w/.test(before[first - 1] ?? '');
}

/** The checks that look beyond a finding's own word, and so cannot be cached. */
export function isExcused(text: string, cells: Cells, finding: Finding): boolean {
  const start = cells.start[finding.from];
  const end = cells.end[finding.to - 1];
  const wordStart = cells.start[finding.wordFrom];
  // Letters glued to most entries have already been found to be words.
  const vetted = finding.spelling.entry.glue >= Glue.partners && finding.spelling.entry.glue <= Glue.words;
  return (
    (vetted
      ? isInIdentifier(text, wordStart, cells.end[finding.wordTo - 1], finding)
      : isInIdentifier(text, start, end, finding)) ||
    isInExpression(text, wordStart, cells.end[finding.wordTo - 1], finding) ||
    (finding.layer !== 'direct' && isForeignWord(cells, finding)) ||
    ((finding.liberties & MASKED) !== 0 && closesMarkdown(text, start, end)) ||
    !fitsContext(finding, text, wordStart)
  );
}
