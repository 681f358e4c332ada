// What a server's own list flags in ordinary text of its language, with no pack.
import { createRequire } from 'node:module';
import { createFilter } from '@profanity/filter-engine';
import { readSamples } from '../accuracy/corpora';
import { isHeldOut } from '../accuracy/corpus';
import { round } from '../results';

export const OWN_LIST_CODES = ['it', 'pl', 'tr', 'sv', 'ko', 'ja'];

const load = createRequire(import.meta.url);

export const publicList = (code: string): string[] => load(`naughty-words/${code}.json`);

/** Whether a text holds an entry as whole words, by the word boundaries that Unicode defines for its language. */
export function wholeWords(entries: string[], code: string): (text: string) => boolean {
  const segmenter = new Intl.Segmenter(code, { granularity: 'word' });
  const lowerCase = entries.map((entry) => entry.trim().toLocaleLowerCase(code));
  return (typed) => {
    const text = typed.toLocaleLowerCase(code);
    const boundaries = new Set([...Array.from(segmenter.segment(text), ({ index }) => index), text.length]);
    const isWholeAt = (start: number) => (entry: string) =>
      text.startsWith(entry, start) && boundaries.has(start + entry.length);
    return [...boundaries].some((start) => lowerCase.some(isWholeAt(start)));
  };
}

/** `percent` is what the engine flags and a search for whole words does not. */
export function measureOwnList(folder: string, code: string) {
  const words = publicList(code);
  const { test } = createFilter({ words, builtIn: false });
  const hasWholeWord = wholeWords(words, code);
  const texts = readSamples(folder, `languages/allow-${code}`).map(({ text }) => text);
  const percentOf = (some: string[]) =>
    round((100 * some.filter((text) => test(text) && !hasWholeWord(text)).length) / some.length);
  const heldOut = texts.filter(isHeldOut);
  return {
    code,
    entries: words.length,
    heldOutTexts: heldOut.length,
    percent: percentOf(texts),
    heldOutPercent: percentOf(heldOut),
  };
}
