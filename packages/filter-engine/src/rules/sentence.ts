// What the words around a candidate say of its language.
import { ACCENTED, LETTER } from '../normalize/fold';
import {
  CHARACTER_REACH,
  FEW_LETTERS,
  LANGUAGE_REACH,
  SHORTEST_UNKNOWN_WORD,
  WEAK_EVIDENCE,
} from '../thresholds';
import type { Candidate, Sentence } from './candidate';

/** Adds up a score of each word nearby, given as its first and past-the-last cell. Handles and links have no language. */
export function sumNearby(
  { cells, context, wordFrom, wordTo }: Candidate,
  score: (from: number, to: number) => number,
): number {
  let sum = 0;
  for (const step of [-1, 1] as const) {
    let at = step < 0 ? wordFrom - 1 : wordTo;
    for (let words = 0; words < LANGUAGE_REACH; words++) {
      const limit = at + step * CHARACTER_REACH;
      while (at > 0 && at < cells.length && at !== limit && !(cells.kind[at] & LETTER)) at += step;
      if (!(cells.kind[at] & LETTER)) break;
      const edge = cells.wordEdge(at, step);
      const from = Math.min(at, edge);
      if (!cells.spells(from - 1, '@') && !context.isInLink(from)) sum += score(from, Math.max(at, edge) + 1);
      at = edge + step;
    }
  }
  return sum;
}

// What a word may be, one bit each.
const READ = 1;
const ENGLISH = 2;
const FOREIGN = 4;
const OF_PACK = 8;
const UNKNOWN = 16;

function kindOf(c: Candidate, from: number, to: number): number {
  const { cells, dictionary } = c;
  if (to - from === 1) return READ;
  const word = cells.keys(from, to);
  const isEnglish = dictionary.english.isCommon(word);
  const ofPack = dictionary.isCommonInPack(word) ? OF_PACK : 0;
  const accents = cells.count(from, to, ACCENTED);
  // Several accents on an English word, or one on every letter, are decoration.
  if (accents > 0) return READ | ofPack | ((isEnglish && accents > 1) || accents === to - from ? 0 : FOREIGN);
  const isForeign = dictionary.isForeign(word);
  if (isEnglish || isForeign || ofPack)
    return READ | ofPack | (isEnglish ? ENGLISH : 0) | (isForeign ? FOREIGN : 0);
  const mayBeWord = word.length >= SHORTEST_UNKNOWN_WORD && cells.count(from, to, LETTER) === to - from;
  return READ | (mayBeWord && !dictionary.isSafe(word) && !c.listed(word) ? UNKNOWN : 0);
}

export function readSentence(c: Candidate): Sentence {
  if (c.sentence) return c.sentence;
  const kinds = c.context.wordKinds;
  const sentence = { english: 0, foreign: 0, unknown: 0, ofPacks: 0 };
  sumNearby(c, (from, to) => {
    kinds[from] ||= kindOf(c, from, to);
    const language = kinds[from] & (ENGLISH | FOREIGN);
    if (language === ENGLISH) sentence.english++;
    if (language === FOREIGN) sentence.foreign += to - from < FEW_LETTERS ? WEAK_EVIDENCE : 1;
    if (kinds[from] & UNKNOWN) sentence.unknown += WEAK_EVIDENCE;
    if (kinds[from] & OF_PACK && language !== ENGLISH) sentence.ofPacks++;
    return 0;
  });
  c.sentence = sentence;
  return sentence;
}
