import { isContraction } from '../dictionary/contractions';
import { DIGIT, LETTER, UNSPACED } from '../normalize/fold';
import * as T from '../search/transformations';
import { FEW_LETTERS, LONG_ENTRY, SHORT_ENTRY, UNMISTAKABLE_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import { hasPartners } from './compounds';
import type { Rules } from './rule';

/** What a writer seldom puts inside a word. */
const SYNTAX = /[()[\]{}<>"\\=%;:$&]/;

/** Whether an apostrophe at `at` makes a contraction of the letters around it. */
function isContractionAt(c: Candidate, at: number): boolean {
  const { cells } = c;
  if (!cells.spells(at, "'") || !(cells.kind[at - 1] & cells.kind[at + 1] & LETTER)) return false;
  const stem = cells.spell(cells.wordEdge(at - 1, -1), at);
  const ending = cells.spell(at + 1, cells.wordEdge(at + 1, 1) + 1);
  return (
    isContraction(stem, ending, c.dictionary) ||
    (ending === 's' && stem.length > FEW_LETTERS && !!c.listed(stem)?.exact)
  );
}

/** An everyday word, or a hush, perhaps with its last letter held: "sooo", "shhhh". */
const isEveryday = ({ dictionary }: Candidate, word: string) =>
  dictionary.isCommon(word) || /^shh+$/.test(word) || dictionary.isCommon(word.replace(/(.)\1\1+$/, '$1'));
const isWord = ({ dictionary }: Candidate, word: string) =>
  dictionary.isCommon(word) || (word.length >= FEW_LETTERS && dictionary.isSafe(word));

/** In pieces that are not all single letters, in a script that has spaces. */
const isInPieces = (c: Candidate) => c.gaps.length > 0 && !c.spelledOut && !(c.cells.kind[c.from] & UNSPACED);

/** Whether pieces are one word broken up, as "fu ck" is, or neighbours that happen to join, as "pen is" are. */
export const SEPARATORS: Rules = {
  'runs-into-another-word': {
    reason: 'It would begin or end in the middle of another word.',
    example: 'i hate youtube ads',
    options: { words: ['i hate you'] },
    when: T.PHRASE | T.SPLIT,
    // "f.u.c.kyou" is a disguise, but "rabbit.chase" and "was sad" are two words.
    spares(c) {
      if (c.has(T.SPLIT)) return c.partial && (c.spaced || !c.spelledOut || c.key.length < SHORT_ENTRY);
      return c.compound && !(c.right.length >= FEW_LETTERS && c.left === '' && hasPartners(c, '', c.right));
    },
  },
  contraction: {
    reason: 'It is a contraction, or part of one.',
    example: "who're you",
    spares: (c) =>
      isContractionAt(c, c.from - 1) ||
      // "don" is not in "don't", but "dick" is in "dick's".
      (!c.entry.openEnd && c.cells.spells(c.to - 1, "n't") && isContractionAt(c, c.to)) ||
      // The phrase "dont care" is meant to match "don't care".
      c.someGap(
        (at, _, index) =>
          isContractionAt(c, at) &&
          !(c.spelledOut && c.key.length > SHORT_ENTRY) &&
          !(c.has(T.PHRASE) && c.key.split(' ').includes(c.pieces[index] + c.pieces[index + 1])),
      ),
  },
  'sentence-break': {
    reason: 'A sentence or clause ends in the middle of it.',
    example: 'black or white, trash goes here',
    when: T.PHRASE | T.SPLIT,
    spares: (c) => isInPieces(c) && c.someGap((from, to) => /[.,;:!?] /.test(c.cells.keys(from, to))),
  },
  'separate-words': {
    reason: 'Its pieces are words of their own.',
    example: 'who re you',
    when: T.SPLIT | T.IMPROVISED_MASK,
    spares(c) {
      if (!isInPieces(c)) return false;
      const { pieces, key } = c;
      const [first, second] = pieces;
      const everyday = pieces.map((piece) => isEveryday(c, piece));
      const all = !everyday.includes(false);
      if (c.has(T.IMPROVISED_MASK) && !c.has(T.PHRASE)) return pieces.some((piece) => isWord(c, piece));
      // A hyphen joins the halves of a long compound: "bell-end".
      if (!c.spaced) return all && (key.length < UNMISTAKABLE_ENTRY || !c.spelling.exact);
      if (key.startsWith(`${first} `)) return all;
      // An admin's entry may be in any language, so rarer words count: "per se", "lol i".
      if (c.custom && everyday[1] && pieces.length === 2 && second.length === 1) return true;
      if (c.custom && everyday.includes(true) && pieces.every((piece) => c.dictionary.isSafe(piece)))
        return true;
      // A pack's many forms are spelled by many pairs of words: "Chia is", "pé de".
      if (c.entry.language && pieces.every((piece) => piece.length < FEW_LETTERS || isWord(c, piece)))
        return true;
      // "fuck" is whole already in "fuck in the morning".
      return everyday[1] ? everyday[0] || !!c.listed(first)?.exact : first === 'who' && second === 're';
    },
  },
  'other-word-in-phrase': {
    reason: 'One of its words is another word.',
    example: 'i hate your spam filter',
    options: { words: ['i hate you'] },
    when: T.EDITS | T.RESPELLED | T.REPEATED | T.IMPROVISED_MASK,
    spares(c) {
      // Where a letter was edited, part of a word is no excuse: "kill our self".
      const listed = (piece: string) =>
        c.has(T.EDITS) && !c.has(T.SPLIT) ? ` ${c.key} `.includes(` ${piece} `) : c.key.includes(piece);
      const isOther = (from: number, to: number, index: number) =>
        c.cells.count(from, to, LETTER) === to - from &&
        !listed(c.pieces[index]) &&
        isWord(c, c.pieces[index]);
      return isInPieces(c) && c.somePiece(isOther);
    },
  },
  count: {
    reason: 'One of its pieces is a number.',
    example: 'a 5 hit combo',
    when: T.SPLIT | T.IMPROVISED_MASK,
    spares(c) {
      const { cells } = c;
      const isNumber = (from: number, to: number) =>
        (from === c.from || to === c.to) && cells.kind[to - 1] & DIGIT && cells.count(from, to, LETTER) === 0;
      return (
        isInPieces(c) &&
        (c.somePiece(isNumber) || (c.spaced && cells.count(c.from - 1, c.from + 1, DIGIT) > 0))
      );
    },
  },
  // The rarer the entry and the more else is guessed, the longer it must be to be recognised in pieces.
  'short-word-in-pieces': {
    example: 'pa ki',
    when: T.SPLIT,
    spares(c) {
      if (!isInPieces(c)) return false;
      const { entry, key, spelling } = c;
      if (c.spaced)
        return (
          c.masks > 1 ||
          !spelling.maskable ||
          key.length < (entry.oftenDisguised ? SHORT_ENTRY : UNMISTAKABLE_ENTRY)
        );
      const sure = !c.has(T.EDITS) && (entry.oftenDisguised || (spelling.exact && key.length >= SHORT_ENTRY));
      return !sure && key.length < LONG_ENTRY;
    },
  },
  // Letters among different symbols are code or a sum.
  'uneven-separators': {
    example: 'f * g - h',
    when: T.SPLIT,
    spares(c) {
      const { cells, key, letters } = c;
      if (cells.kind[c.from] & UNSPACED || (c.custom && /[^a-z\d ]/.test(key))) return false;
      const kinds = new Set<string>();
      c.someGap((from, to) => !kinds.add(cells.keys(from, to)));
      const separators = [...kinds]
        .join('\n')
        .replace(/[^\n -~]/g, '·')
        .replace(/(.)\1+/g, '$1');
      const guessed = c.has(T.SUBSTITUTED | T.RESPELLED | T.MASKED | T.EDITS);
      const [short, syntax] = [key.length < SHORT_ENTRY, SYNTAX.test(separators)];
      // A phrase has a wider separator between its words.
      if (c.spelledOut && (/^(.+)(?:\n\1)*$/.test(separators) || (c.has(T.PHRASE) && !syntax)))
        return (
          (short && c.spaced && (syntax || c.has(T.MASKED))) ||
          (guessed && !c.spelling.exact && key.length <= SHORT_ENTRY)
        );
      if (syntax || /[!-~] ?[!-~]/.test(separators))
        return (
          !c.likely ||
          short ||
          (c.spaced ? guessed || key.length < LONG_ENTRY : guessed && letters <= FEW_LETTERS)
        );
      if (/../.test(separators) && (short || !c.spelling.exact || (guessed && letters < FEW_LETTERS)))
        return true;
      return c.likely ? guessed && letters < (c.has(T.MASKED) ? FEW_LETTERS : 2) : guessed || short;
    },
  },
};
