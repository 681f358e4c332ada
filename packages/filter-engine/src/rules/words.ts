import { ACCENTED, LETTER, TRAILING, WORD } from '../normalize/fold';
import * as T from '../search/transformations';
import { LONGEST_WORD, SHORT_ENTRY, SPELLED_OUT_REACH, UNMISTAKABLE_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import { formsCompound, hasPartners, isUnmistakable } from './compounds';
import type { Rules } from './rule';

const APOSTROPHE = 39;
const LONE_WORD = /^[aiu]?$/;
const OTHER_LETTERS = T.RESPELLED | T.REPEATED | T.JOINED | T.EDITS;

/** The lone characters beyond `edge` that lie behind the same separator as the cells `gapFrom` to `gapTo`. */
function spelledBeyond(c: Candidate, edge: number, step: 1 | -1): string {
  const { cells } = c;
  const [gapFrom, gapTo] = c.gaps;
  const width = gapTo - gapFrom;
  const stride = step * (width + 1);
  let letters = '';
  for (let at = edge + stride; letters.length < SPELLED_OUT_REACH && cells.wordLike(at); at += stride) {
    const between = Math.min(at, at - stride) + 1;
    if (cells.kind[at + step] & LETTER || !cells.repeats(between, gapFrom, width)) break;
    // The "s" of "it's" and a closing "!" are not part of it.
    const contracted =
      cells.key[gapFrom] !== APOSTROPHE && cells.key[at - 1] === APOSTROPHE && cells.kind[at - 2] & WORD;
    if (contracted || !(cells.kind[at] & WORD || cells.wordLike(at + stride))) break;
    const letter = c.spell(at, at + 1);
    letters = step > 0 ? letters + letter : letter + letters;
  }
  return letters;
}

function isPartOfSpelledWord(c: Candidate): boolean {
  const { dictionary, entry, key, typed } = c;
  const left = entry.openStart ? '' : spelledBeyond(c, c.from, -1);
  const right = entry.openEnd ? '' : spelledBeyond(c, c.to - 1, 1);
  if (left === '' && right === '') return false;
  const word = left + typed + right;
  // "a", "I" or "u" beside it may be a word of its own: "a b i t c h i swear".
  if (LONE_WORD.test(left) && LONE_WORD.test(right) && (c.spaced || key.length > SHORT_ENTRY))
    return right !== '' && (!c.spelling.exact || dictionary.isCommon(typed + right));
  if (c.has(T.EDITS)) return true;
  const cutAtStart = left.length === SPELLED_OUT_REACH;
  const cutAtEnd = right.length === SPELLED_OUT_REACH;
  const isCut = cutAtStart || cutAtEnd;
  if (!isCut && (dictionary.isSafe(word) || dictionary.isSafe(word.replace(/^[aiu]/, '')))) return true;
  if (!c.likely || c.short) return isCut || !formsCompound(c, left.replace(/^(?:u?r)?an?$/, ''), right);
  // A whole sentence may be spelled out for show, but not with stand-ins too.
  return (
    !c.has(T.SUBSTITUTED) && !isUnmistakable(c, left) && dictionary.isRunOfWords(word, cutAtStart, cutAtEnd)
  );
}

/** More letters touch it than any word has, so no dictionary need be asked. */
const isEndless = (c: Candidate) => c.from - c.wordFrom + c.wordTo - c.to >= LONGEST_WORD;

/** "blackcock" is a bird, but nobody disguises a bird. */
const isDisguisedCompound = (c: Candidate) =>
  c.spelling.exact && c.has(T.SUBSTITUTED) && hasPartners(c, c.left, c.right);

/** "b4nana" is the entry "banana", though that is a safe word. So is "résumé" the entry "résumé". */
function isTheEntryItself(c: Candidate): boolean {
  if (c.typed !== c.key) return false;
  if (c.spelling.exact || c.has(T.SUBSTITUTED | T.SPLIT | T.MASKED)) return true;
  return c.custom && c.cells.count(c.from, c.to, ACCENTED) > 0;
}

const isMisspelled = (c: Candidate) =>
  c.has(T.RESPELLED | T.JOINED | T.EDITS) || (c.has(T.REPEATED) && !c.spelling.exact);

/** A long word of an entry and its partners is no slip, whatever word it is near. */
const isLongInsult = (c: Candidate) =>
  c.spelling.exact && c.word.length > UNMISTAKABLE_ENTRY && hasPartners(c, c.left, c.right);

const mayBeCompoundByChance = (c: Candidate) =>
  c.compound && (c.custom || !isUnmistakable(c, '')) && !isLongInsult(c);

function hasTypo(c: Candidate): boolean {
  if (!c.has(T.PHRASE)) return c.dictionary.isTypo(c.word, c.key);
  const words = c.key.split(' ');
  return c.pieces.some((piece, at) => !words.includes(piece) && c.dictionary.isTypo(piece, words[at] ?? ''));
}

/** A missing space explains "catgirl" better than a misspelling does, but not "bullhit". */
function isLikelierMisspelled(c: Candidate): boolean {
  if (c.has(T.REPLACED) && !c.distinctive) return false;
  return c.custom || (c.likely && c.key.length >= UNMISTAKABLE_ENTRY && c.entry.severity !== 'severe');
}

/** Whether the word in which an entry lies is another word. */
export const WORDS: Rules = {
  'safe-word': {
    reason: 'It is an ordinary word or name, or part of one.',
    example: 'a clock in Scunthorpe',
    spares(c) {
      const { dictionary, spelling } = c;
      if (c.has(T.PHRASE) || (c.literal && !c.compound) || isEndless(c)) return false;
      if (c.compound) return dictionary.isSafe(c.word) && !isDisguisedCompound(c);
      // A wildcard matches inside a safe word if the entry is there letter for letter.
      if (c.partial) return (!spelling.exact || c.has(OTHER_LETTERS)) && dictionary.isSafe(c.word);
      return !isTheEntryItself(c) && !c.has(T.MASKED) && dictionary.isSafe(c.typed);
    },
  },
  'inside-a-word': {
    reason: 'It is part of a longer word that is not a known compound.',
    example: 'yaaassss',
    spares: (c) =>
      c.compound &&
      (c.has(T.EDITS) || (c.cells.kind[c.to] & TRAILING) !== 0 || !formsCompound(c, c.left, c.right)),
  },
  'drawn-out-word': {
    reason: 'It is an ordinary word with a letter held.',
    example: 'plsss',
    when: T.REPEATED,
    spares(c) {
      if (c.has(T.MASKED | T.PHRASE)) return false;
      const { dictionary, key, word } = c;
      const doubled = word.replace(/(.)\1\1+/g, '$1$1');
      const single = word.replace(/(.)\1\1+/g, '$1');
      const sure = c.likely && !c.has(T.RESPELLED);
      // "shooooot" may be the entry "shot", and "asss" is not "as".
      if (doubled === key || (c.spelling.exact && single === key && (sure || c.long))) return false;
      const words = [doubled, single, doubled.replace(/(.)\1$/, '$1')];
      // "pllss" is "pls".
      if (c.has(T.RESPELLED) && !c.distinctive) words.push(doubled.replace(/(.)\1/g, '$1'));
      return sure ? dictionary.isCommon(doubled) : words.some((each) => dictionary.isSafe(each));
    },
  },
  typo: {
    reason: 'It is more likely a typo of an everyday word.',
    example: 'whre are you',
    spares: (c) =>
      !c.has(T.MASKED) && !isEndless(c) && (isMisspelled(c) || mayBeCompoundByChance(c)) && hasTypo(c),
  },
  'run-of-words': {
    reason: 'It is ordinary words written without a space.',
    example: 'whoare you',
    spares(c) {
      if (!c.compound && (!c.has(T.EDITS) || c.has(T.SWAPPED | T.PHRASE))) return false;
      if (isEndless(c) || !c.dictionary.isRunOfWords(c.word)) return false;
      if (c.compound) return !hasPartners(c, c.left, c.right) && !isUnmistakable(c, c.left);
      return !isLikelierMisspelled(c);
    },
  },
  'part-of-a-safe-word': {
    reason: 'With the letters beyond a hyphen or a digit, it is an ordinary word.',
    example: 'a cock-tail',
    spares(c) {
      const { cells, dictionary, entry, wordFrom, wordTo } = c;
      if (entry.openStart || entry.openEnd || !cells.wordLike(wordFrom) || wordTo - wordFrom > LONGEST_WORD)
        return false;
      const from = cells.wordEdge(wordFrom, -1, true);
      const to = cells.wordEdge(wordTo - 1, 1, true) + 1;
      return (from < wordFrom || to > wordTo) && dictionary.isSafe(c.spell(from, to));
    },
  },
  'spelled-out-word': {
    reason: 'It is part of a longer word that is spelled out.',
    example: 'c l a s s',
    when: T.SPLIT,
    spares: (c) => !c.partial && c.spelledOut && isPartOfSpelledWord(c),
  },
};
