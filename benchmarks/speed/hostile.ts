import { randomWord, randomWords, sequence } from './messages';

const CUSTOM_WORDS = 10_000;

/** Lists that make the trie wide, deep and ambiguous, open at both ends, or in need of the costliest rules. */
export const HOSTILE_LISTS: Record<string, string[]> = {
  'random words': randomWords(CUSTOM_WORDS, 1),
  'words of a few look-alike letters': randomWords(CUSTOM_WORDS, 2, 'ilaso'),
  'words in a script without spaces': randomWords(CUSTOM_WORDS, 4, 'アイウエオカキクあいう的一是不了人').map(
    (word) => word.slice(2),
  ),
  'words that differ in their accents': randomWords(CUSTOM_WORDS, 5, 'aáàạăặoôồcn').map((word) =>
    word.slice(1),
  ),
  'wildcards and phrases': randomWords(CUSTOM_WORDS, 3).map((word, index) =>
    index % 2 ? `*${word}*` : `${word.slice(0, 2)} ${word.slice(2)}`,
  ),
};

type Piece = (next: () => number, words: string[]) => string;
const noise =
  (alphabet: string, length: number, end = ' '): Piece =>
  (next) =>
    randomWord(next, length, alphabet) + end;
const letters = (next: () => number, length: number) => randomWord(next, length);
const entry = (next: () => number, words: string[]) =>
  (words[Math.floor(next() * words.length)] as string).replaceAll('*', '');

/** Each is repeated, with fresh random parts so that the cache is no help, to fill a message. */
const PIECES: Record<string, Piece> = {
  'one letter': () => 'a',
  'one endless word': (next) => letters(next, 1),
  'unknown words': (next) => `${letters(next, 8)} `,
  'short unknown words': (next) => `${letters(next, 4)} `,
  'spaced letters': (next) => `${letters(next, 1)} `,
  'spaced look-alikes': noise('1l!|ia$s0', 1),
  'dotted letters': noise('ilasofuck', 1, '.'),
  'ambiguous symbols': noise('1l!|i', 9),
  'mixed stand-ins': noise('1l!i$s5@a40o', 8),
  'endless ambiguous symbols': noise('1l!|i$5@4x0', 1, ''),
  masks: (next) => `${letters(next, 1)}****${letters(next, 1)} `,
  'short masks': (next) => `${letters(next, 1)}*#* `,
  'letters between masks': (next) => letters(next, 1) + randomWord(next, 1, '*#%'),
  separators: (next) => letters(next, 1) + randomWord(next, 6, '-_~/+!|'),
  'near misses': (next, words) => `${entry(next, words).slice(0, -1)}${letters(next, 1)} `,
  'glued entries': (next, words) => entry(next, words) + (next() < 0.25 ? ' ' : ''),
  'glued swearing': (next) => `${letters(next, 1)}fuckassshitdick${letters(next, 1)}asstitcock `,
  'buried entries': (next) => `q${letters(next, 2)}cumasstitfukcokhoefag${letters(next, 2)}q `,
  'Japanese syllables': (next) => `shite${randomWord(next, 10, 'euo').replace(/./g, 'ss$&')}q `,
  'endless swearing': (next) => `fuck${letters(next, 1)}`,
  'spaced swearing': () => 'a s s f u c k ',
  'words that depend on context': () => 'hoe ho dick tit ',
  'combining marks': (next) => letters(next, 1) + randomWord(next, 3, '\u0301\u0336\u200b\u0489'),
  'unseen characters': (next) => String.fromCodePoint(0x100 + Math.floor(next() * 0xd000)),
  'Korean syllables': (next) => String.fromCodePoint(0xac00 + Math.floor(next() * 11_000)),
  ligatures: noise('ﬃﬄﬆﷺ', 1, ''),
  'hyphened swearing': (next) => `ass-${letters(next, 1)}-`,
  markup: (next) =>
    `**${letters(next, 2)}**<b>${letters(next, 2)}</b>&#115;[${letters(next, 1)}](http://a.b) `,
  links: (next) => `ass@${letters(next, 2)}.a-b/`,
};

export function hostileMessages(
  words: string[],
  length: number,
  seed: number,
): [name: string, text: string][] {
  return Object.entries(PIECES).map(([name, piece]) => {
    const next = sequence(seed);
    let text = '';
    while (text.length < length) text += piece(next, words);
    return [name, text.slice(0, length)];
  });
}
