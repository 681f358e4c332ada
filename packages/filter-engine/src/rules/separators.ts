import { isContraction } from '../dictionary/contractions';
import { Compounds } from '../lexicon/lexicon';
import type { Cells } from '../normalize/cells';
import { DIGIT, LETTER, SPACE, UNSPACED, WORD } from '../normalize/fold';
import { asciiSet } from '../normalize/look-alikes';
import {
  EDITS,
  GUESSED,
  IMPROVISED_MASK,
  MASKED,
  PHRASE,
  REPEATED,
  RESPELLED,
  SPLIT,
  SUBSTITUTED,
} from '../search/transformations';
import { FEW_LETTERS, LONG_ENTRY, SHORT_ENTRY, UNMISTAKABLE_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rule } from './rule';

const APOSTROPHE = 39;
const endsSentence = asciiSet('.,;:!?');
/** What a writer seldom puts inside a word. */
const isSyntax = asciiSet('([{<)]}>"\\=%;:$&');

/** Whether an apostrophe at `at` makes a contraction of the letters around it. */
function isContractionAt({ cells, dictionary }: Candidate, at: number): boolean {
  if (cells.key[at] !== APOSTROPHE || !(cells.kind[at - 1] & cells.kind[at + 1] & LETTER)) return false;
  const stem = cells.spell(cells.wordEdge(at - 1, -1), at);
  return isContraction(stem, cells.spell(at + 1, cells.wordEdge(at + 1, 1) + 1), dictionary);
}

/** Each separator, with a run of one character written once. */
function separatorsOf({ cells, gaps }: Candidate): string[] {
  const separators: string[] = [];
  for (let index = 0; index < gaps.length; index += 2) {
    let separator = '';
    for (let at = gaps[index]; at < gaps[index + 1]; at = cells.next[at])
      separator += cells.key[at] > 127 ? '·' : String.fromCharCode(cells.key[at]);
    separators.push(separator);
  }
  return separators;
}

const isNumber = (cells: Cells, from: number, to: number) =>
  (cells.kind[to - 1] & DIGIT) !== 0 && cells.count(from, to, LETTER) === 0;

/** An everyday word, or a hush, perhaps with its last letter held: "sooo", "shhhh". */
const isEveryday = (word: string, { dictionary }: Candidate) =>
  dictionary.isCommon(word) ||
  /^shh+$/.test(word) ||
  (/(.)\1\1$/.test(word) && dictionary.isCommon(word.replace(/(.)\1+$/, '$1')));

/** In pieces that are not all single letters, in a script that has spaces. */
const isInPieces = (c: Candidate) => c.gaps.length > 0 && !c.spelledOut && !(c.cells.kind[c.from] & UNSPACED);
const isBroken = (c: Candidate) => c.has(SPLIT | IMPROVISED_MASK) && isInPieces(c);

/** Whether pieces are one word broken up, as "fu ck" is, or neighbours that happen to join, as "pen is" are. */
export const SEPARATOR_RULES: Rule[] = [
  {
    name: 'runs-into-another-word',
    reason: 'It would begin or end in the middle of another word.',
    example: 'i hate youtube ads',
    options: { words: ['i hate you'] },
    unreported: true,
    spares(c) {
      if (c.gaps.length === 0 || !c.partial) return false;
      // "f.u.c.kyou" is a disguise, but "rabbit.chase" and "was sad" are two words.
      if (c.has(SPLIT)) return c.spaced || !c.spelledOut || c.key.length < SHORT_ENTRY;
      return c.compound;
    },
  },
  {
    name: 'contraction',
    reason: 'It is a contraction, or part of one.',
    example: "who're you",
    spares(c) {
      const { cells, gaps, key } = c;
      if (isContractionAt(c, c.from - 1)) return true;
      // "don" is not in "don't", but "dick" is in "dick's".
      if (!c.entry.openEnd && cells.spells(c.to - 1, "n't") && isContractionAt(c, c.to)) return true;
      for (let index = 0; index < gaps.length; index += 2) {
        if (!isContractionAt(c, gaps[index])) continue;
        // The phrase "dont care" is meant to match "don't care".
        const word = c.pieces[index / 2] + c.pieces[index / 2 + 1];
        if (!key.includes(' ') || !key.split(' ').includes(word)) return true;
      }
      return false;
    },
  },
  {
    name: 'sentence-break',
    reason: 'A sentence or clause ends in the middle of it.',
    example: 'black or white, trash goes here',
    spares(c) {
      if (!isInPieces(c)) return false;
      for (let index = 0; index < c.gaps.length; index += 2)
        for (let at = c.gaps[index]; at < c.gaps[index + 1]; at = c.cells.next[at])
          if (endsSentence(c.cells.key[at]) && c.cells.kind[c.cells.next[at]] & SPACE) return true;
      return false;
    },
  },
  {
    name: 'separate-words',
    reason: 'Its pieces are words of their own.',
    example: 'who re you',
    spares(c) {
      if (!isBroken(c)) return false;
      const { pieces, key, dictionary } = c;
      const [first, second] = pieces;
      if (c.has(IMPROVISED_MASK) && !c.has(PHRASE))
        return pieces.some(
          (piece) => dictionary.isCommon(piece) || (piece.length >= FEW_LETTERS && dictionary.isSafe(piece)),
        );
      // A hyphen joins the halves of a long compound: "bell-end".
      if (!c.spaced)
        return (
          pieces.every((piece) => isEveryday(piece, c)) &&
          (key.length < UNMISTAKABLE_ENTRY || !c.spelling.exact)
        );
      if (key.startsWith(`${first} `)) return pieces.every((piece) => isEveryday(piece, c));
      // "fuck" is whole already in "fuck in the morning".
      if (c.isListed(first) && isEveryday(second, c)) return true;
      if (first === 'who' && second === 're') return true;
      // An admin's entry may be in any language, so rarer words count: "per se".
      const isWord = (piece: string) =>
        isEveryday(piece, c) || (c.custom && piece.length > 1 && dictionary.isSafe(piece));
      if (c.custom && pieces.some((piece) => isEveryday(piece, c)) && pieces.every(isWord)) return true;
      if (c.custom && pieces.length === 2 && second.length === 1 && isEveryday(second, c)) return true;
      return isEveryday(first, c) && isEveryday(second, c);
    },
  },
  {
    name: 'other-word-in-phrase',
    reason: 'One of its words is another word, or a likely typo of one.',
    example: 'i hate your spam filter',
    options: { words: ['i hate you'] },
    spares(c) {
      if (!c.has(GUESSED) || !isInPieces(c)) return false;
      const { bounds, cells, dictionary, key } = c;
      return c.pieces.some((piece, index) => {
        if (
          index === 0
            ? key.startsWith(piece)
            : index === c.pieces.length - 1
              ? key.endsWith(piece) && (!c.has(EDITS) || c.has(SPLIT) || key.endsWith(` ${piece}`))
              : key.includes(piece)
        )
          return false;
        if (
          cells.count(bounds[2 * index], bounds[2 * index + 1], LETTER) <
          bounds[2 * index + 1] - bounds[2 * index]
        )
          return false;
        return dictionary.isCommon(piece) || (piece.length >= FEW_LETTERS && dictionary.isSafe(piece));
      });
    },
  },
  {
    name: 'count',
    reason: 'One of its pieces is a number.',
    example: 'a 5 hit combo',
    spares(c) {
      if (!isBroken(c)) return false;
      const { bounds, cells, from, to } = c;
      if (isNumber(cells, from, bounds[1]) || isNumber(cells, bounds[bounds.length - 2], to)) return true;
      return c.spaced && ((cells.kind[from] | cells.kind[from - 1]) & DIGIT) !== 0;
    },
  },
  {
    name: 'broken-and-altered',
    reason: 'It is both broken up and spelled differently, or too short to be recognised in pieces.',
    example: 'ti t',
    unreported: true,
    spares(c) {
      if (!c.has(SPLIT) || !isInPieces(c)) return false;
      const { entry, key, spelling } = c;
      if (!c.spaced)
        return c.has(EDITS)
          ? key.length < LONG_ENTRY
          : !entry.oftenDisguised && key.length < (spelling.exact ? SHORT_ENTRY : LONG_ENTRY);
      if (c.has(RESPELLED | REPEATED | EDITS) || c.masks > 1 || !spelling.maskable) return true;
      return key.length < (entry.oftenDisguised ? SHORT_ENTRY : UNMISTAKABLE_ENTRY);
    },
  },
  {
    name: 'uneven-separators',
    reason: 'Its letters lie among different symbols, as in code or a sum.',
    example: 'f * g - h',
    unreported: true,
    spares(c) {
      if (!c.has(SPLIT) || c.cells.kind[c.from] & UNSPACED || (c.custom && /[^a-z\d ]/.test(c.key)))
        return false;
      const { entry, key, letters, spelling } = c;
      const separators = separatorsOf(c);
      const guessed = c.has(SUBSTITUTED | RESPELLED | MASKED | EDITS);
      const short = key.length < SHORT_ENTRY;
      const syntax = separators.some((separator) =>
        [...separator].some((mark) => isSyntax(mark.charCodeAt(0))),
      );
      const distinctive = entry.compounds >= Compounds.anySuffix || key.length > SHORT_ENTRY;
      if (c.has(MASKED) && c.spaced && !distinctive && letters < FEW_LETTERS) return true;
      // A phrase has a wider separator between its words.
      const even = c.spelledOut && (new Set(separators).size === 1 || (c.has(PHRASE) && !syntax));
      if (even)
        return (
          (syntax && c.spaced && short) ||
          (guessed && ((!spelling.exact && key.length <= SHORT_ENTRY) || (syntax && letters < 2)))
        );

      const plain = entry.oftenDisguised && spelling.exact;
      if (syntax || separators.some((separator) => separator.replace(/[ ·]/g, '').length > 1))
        return (
          !plain ||
          short ||
          (c.spaced ? guessed || key.length < LONG_ENTRY : guessed && letters <= FEW_LETTERS)
        );
      const single = separators.every((separator) => separator.length === 1);
      if (!plain) return guessed || (spelling.exact ? short : !single || c.has(REPEATED));
      return short
        ? !single || (guessed && letters < 2)
        : guessed && letters < (single && !c.has(RESPELLED | MASKED | EDITS) ? 2 : FEW_LETTERS);
    },
  },
];

export const followsApostrophe = (cells: Cells, at: number): boolean =>
  cells.key[at - 1] === APOSTROPHE && at > 1 && (cells.kind[at - 2] & WORD) !== 0;
