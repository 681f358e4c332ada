import { LIMITS } from './product';
import { Refusal } from './refusal';
import { normaliseWords, quoted, tidyWord, type WordList, wordFault } from './words';

/** Whether spaces separate entries, or lie inside them. */
export const SPLITS = ['words', 'phrases'] as const;
export type Split = (typeof SPLITS)[number];

export interface Piece {
  text: string;
  quoted: boolean;
  /** It opens a quote that nothing closes. */
  fault?: Refusal;
}

const QUOTES = '"“”„«»';
const SEPARATORS = ',;\t，、；';
const LONGEST = `{0,${LIMITS.wordLength * 4}}`;
const DOUBLE = `[${QUOTES}](?<double>(?:[^${QUOTES}]|"")${LONGEST})[${QUOTES}]`;
/** Single quotes are often apostrophes (don't, 'tis), so they count only at a word's edge, between commas. */
const SINGLE = String.raw`['‘‚](?<single>(?:[^'‘’,]|(?<=\p{L})['’](?=\p{L}))${LONGEST})['’‘]`;
const OPENS_QUOTE = new RegExp(`^[${QUOTES}][^${QUOTES}]*$`);

/** `afterQuote` is what must follow a closing quote, and `bare` is an entry without quotes. */
function splitter(afterQuote: string, bare: string) {
  const pattern = new RegExp(`(?:${DOUBLE}|${SINGLE})(?=${afterQuote}|$)|${bare}`, 'gu');
  return function* split(line: string): Generator<Piece> {
    for (const { 0: text, groups } of line.matchAll(pattern)) {
      const inside = groups?.double?.replaceAll('""', '"') ?? groups?.single;
      if (inside !== undefined) yield { text: inside, quoted: true };
      else if (!OPENS_QUOTE.test(text)) yield { text, quoted: false };
      else {
        const fault = new Refusal('invalid', `A quote is never closed: ${quoted(text).slice(1, -1)}`);
        yield { text, quoted: false, fault };
      }
    }
  };
}

const GAP = String.raw`\s${SEPARATORS}`;

/** The ways to cut one line into entries. */
export const splitLine = {
  /** At separators. Quotes count only around a whole entry, so `the "n" word` is one. */
  phrases: splitter(String.raw`\s*(?:[${SEPARATORS}]|$)|\s+[${QUOTES}]`, `[^${GAP}][^${SEPARATORS}]*`),
  /** At separators, and around what is quoted. */
  typedPhrases: splitter(`[${GAP}]`, String.raw`[^${GAP}].*?(?=[${SEPARATORS}]|\s[${QUOTES}]|$)`),
  /** At separators and spaces. */
  words: splitter(`[${GAP}]`, `[^${GAP}]+`),
  /** At colons too. */
  wordsAndColons: splitter(`[${GAP}:]`, `[^${GAP}:]+`),
  /** Nowhere. */
  whole: splitter(String.raw`\s*$`, String.raw`\S.*`),
};

const QUOTED = new RegExp(DOUBLE, 'gu');
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const SPACED_OUT = /^\S(?: \S)+$/u;

export interface LoneLine {
  split: Split;
  /** Only spaces could separate its entries, so the other split is a reading too. */
  ambiguous: boolean;
}

/** How to read a list that is one line long. An allowed phrase must not become words that pass everywhere. */
export function chooseSplit(line: string, list: WordList, asked?: Split): LoneLine {
  if (SEPARATOR.test(line.trim().replace(QUOTED, ''))) return { split: asked ?? 'phrases', ambiguous: false };
  const phrases = [...splitLine.typedPhrases(line)];
  const spaced = phrases.filter((piece) => !piece.quoted && /\S\s+\S/.test(piece.text));
  const ambiguous = spaced.length > 0 && spaced.every(({ text }) => !wordFault(tidyWord(text)));
  const isPhrase = ambiguous && (list === 'allowed' || SPACED_OUT.test(line.trim()));
  return { split: asked ?? (isPhrase ? 'phrases' : 'words'), ambiguous };
}

/** One line, as typed into a command or a field. It is refused whole if an entry is bad. */
export function readTypedLine(line: string, list: WordList, asked?: Split): LoneLine & { words: string[] } {
  const reading = chooseSplit(line, list, asked);
  const pieces = [...splitLine[reading.split === 'words' ? 'words' : 'typedPhrases'](line)];
  const fault = pieces.find((piece) => piece.fault)?.fault;
  if (fault) throw fault;
  return { ...reading, words: normaliseWords(pieces.map(({ text }) => text)) };
}
