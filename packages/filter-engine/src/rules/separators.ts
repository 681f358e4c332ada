import { isContraction } from '../dictionary/contractions';
import { foldEntry } from '../normalize/cells';
import { DIGIT, LETTER } from '../normalize/fold';
import * as T from '../search/transformations';
import { FEW_LETTERS, SHORT_ENTRY, UNMISTAKABLE_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import { hasPartners } from './compounds';
import { leadOverEnglish } from './languages';
import type { Rules } from './rule';
import { hasUnevenSeparators } from './uneven-separators';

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

/** The phrase "dont care" is meant to match "don't care". */
const isListedContraction = (c: Candidate, gap: number) =>
  c.has(T.PHRASE) && c.key.split(' ').includes(c.pieces[gap] + c.pieces[gap + 1]);

const spansContraction = (c: Candidate) =>
  !(c.spelledOut && c.key.length > SHORT_ENTRY) &&
  c.someGap((at, _, index) => isContractionAt(c, at) && !isListedContraction(c, index));

/** "don" is not in "don't", but "dick" is in "dick's". */
const endsBeforeNot = (c: Candidate) =>
  !c.entry.openEnd && c.cells.spells(c.to - 1, "n't") && isContractionAt(c, c.to);

const areAllEveryday = (c: Candidate) => c.pieces.every((piece) => isEveryday(c, piece));

/** A hyphen joins the halves of a long compound: "bell-end". */
const isHyphenedCompound = (c: Candidate) => c.spelling.exact && c.key.length >= UNMISTAKABLE_ENTRY;

/** An admin's entry may be in any language, so rarer words count: "per se", "lol i". */
function areRarerWords(c: Candidate): boolean {
  const { pieces } = c;
  if (pieces.length === 2 && pieces[1].length === 1 && isEveryday(c, pieces[1])) return true;
  return pieces.some((piece) => isEveryday(c, piece)) && pieces.every((piece) => c.dictionary.isSafe(piece));
}

/** A pack's many forms are spelled by many pairs of words: "Chia is", "pé de". */
const areWordsOrScraps = (c: Candidate) =>
  c.pieces.every((piece) => piece.length < FEW_LETTERS || isWord(c, piece));

/** In a pack's own language, its principal words are not spelled by chance: "que mer da de jogo". */
const isPrincipalWordCut = (c: Candidate) =>
  c.likely &&
  c.pieces.length === 2 &&
  c.pieces.some((piece) => !isEveryday(c, piece) || !c.ownWords.isFrequent(piece)) &&
  c.key === foldEntry(c.entry.word) &&
  leadOverEnglish(c) > 0;

/** "fuck" is whole already in "fuck in the morning". */
function beginsWithTwoWords(c: Candidate): boolean {
  const [first, second] = c.pieces;
  if (!isEveryday(c, second)) return first === 'who' && second === 're';
  return isEveryday(c, first) || !!c.listed(first)?.exact;
}

/** The last piece is a preposition that leads on: "on tw at 5". */
const endsInPreposition = (c: Candidate) =>
  /^(?:at|on|to|of)$/.test(c.pieces[c.pieces.length - 1]) &&
  c.cells.spells(c.to, ' ') &&
  c.cells.wordLike(c.to + 1);

/** A sign stands alone before a word: "file + its checksum". */
const isSignAndWord = (c: Candidate) =>
  c.pieces.length === 2 &&
  c.cells.count(c.from, c.gaps[0], LETTER | DIGIT) === 0 &&
  isEveryday(c, c.pieces[1]);

function areSeparateWords(c: Candidate): boolean {
  if (c.has(T.IMPROVISED_MASK) && !c.has(T.PHRASE)) return c.pieces.some((piece) => isWord(c, piece));
  if (!c.spaced) return areAllEveryday(c) && !isHyphenedCompound(c);
  if (c.key.startsWith(`${c.pieces[0]} `)) return areAllEveryday(c);
  if (c.entry.language && isPrincipalWordCut(c)) return false;
  if (c.custom && areRarerWords(c)) return true;
  if (c.entry.language && areWordsOrScraps(c)) return true;
  return beginsWithTwoWords(c) || endsInPreposition(c) || isSignAndWord(c);
}

function hasNumberAtEnd(c: Candidate): boolean {
  const { cells } = c;
  const isNumber = (from: number, to: number) =>
    cells.kind[to - 1] & DIGIT && cells.count(from, to, LETTER) === 0;
  return c.somePiece((from, to) => (from === c.from || to === c.to) && isNumber(from, to));
}

const beginsAtNumber = (c: Candidate) => c.spaced && c.cells.count(c.from - 1, c.from + 1, DIGIT) > 0;

/** Its last letter begins a word of chat: "c u m8". */
const endsBeforeDigit = (c: Candidate) => c.spaced && c.short && (c.cells.kind[c.to] & DIGIT) !== 0;

/** The rarer the entry and the more else is guessed, the longer it must be to be recognised in pieces. */
function isClearInPieces(c: Candidate): boolean {
  const { entry, spelling } = c;
  if (c.spaced && c.has(T.EDITS) && !c.has(T.PHRASE)) return false;
  if (c.spaced)
    return (
      c.masks <= 1 &&
      spelling.maskable &&
      c.key.length >= (entry.oftenDisguised ? SHORT_ENTRY : UNMISTAKABLE_ENTRY)
    );
  return c.long || (!c.has(T.EDITS) && (entry.oftenDisguised || (spelling.exact && !c.short)));
}

/** Whether pieces are one word broken up, as "fu ck" is, or neighbours that happen to join, as "pen is" are. */
export const SEPARATORS: Rules = {
  'runs-into-another-word': {
    reason: 'It would begin or end in the middle of another word.',
    example: 'i hate youtube ads',
    options: { words: ['i hate you'] },
    when: T.PHRASE | T.SPLIT,
    // "f.u.c.kyou" is a disguise, but "rabbit.chase" and "was sad" are two words.
    spares(c) {
      if (c.has(T.SPLIT)) return c.partial && (c.spaced || !c.spelledOut || c.short);
      return c.compound && !(c.right.length >= FEW_LETTERS && c.left === '' && hasPartners(c, '', c.right));
    },
  },
  contraction: {
    reason: 'It is a contraction, or part of one.',
    example: "who're you",
    spares: (c) => isContractionAt(c, c.from - 1) || endsBeforeNot(c) || spansContraction(c),
  },
  'sentence-break': {
    reason: 'A sentence or clause ends in the middle of it.',
    example: 'black or white, trash goes here',
    when: T.PHRASE | T.SPLIT,
    spares: (c) => c.inPieces && c.someGap((from, to) => /[.,;:!?] /.test(c.cells.keys(from, to))),
  },
  'separate-words': {
    reason: 'Its pieces are words of their own.',
    example: 'who re you',
    when: T.SPLIT | T.IMPROVISED_MASK,
    spares: (c) => c.inPieces && areSeparateWords(c),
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
      return c.inPieces && c.somePiece(isOther);
    },
  },
  count: {
    reason: 'One of its pieces is a number.',
    example: 'a 5 hit combo',
    when: T.SPLIT | T.IMPROVISED_MASK,
    spares: (c) => endsBeforeDigit(c) || (c.inPieces && (hasNumberAtEnd(c) || beginsAtNumber(c))),
  },
  'short-word-in-pieces': {
    example: 'pa ki',
    when: T.SPLIT,
    spares: (c) => c.inPieces && !isClearInPieces(c),
  },
  // Letters among different symbols are code or a sum.
  'uneven-separators': {
    example: 'f * g - h',
    when: T.SPLIT,
    spares: hasUnevenSeparators,
  },
};
