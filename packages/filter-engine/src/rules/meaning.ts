import { Compounds } from '../lexicon/lexicon';
import { hasInnocentSense, isHomograph, isUsedAsInsult, needsHostileContext } from '../list/contexts';
import { ACCENTED, INVISIBLE, LETTER, NATIVE, STYLED } from '../normalize/fold';
import { isLatin } from '../normalize/look-alikes';
import * as T from '../search/transformations';
import { CHARACTER_REACH, LANGUAGE_REACH, LONG_ENTRY, SHORT_ENTRY } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

/** Above zero if more of the words nearby are of another language than are English. */
function foreignness({ cells, dictionary, wordFrom, wordTo }: Candidate): number {
  let balance = 0;
  for (const step of [-1, 1] as const) {
    let at = step < 0 ? wordFrom - 1 : wordTo;
    for (let words = 0; words < LANGUAGE_REACH; words++) {
      const limit = at + step * CHARACTER_REACH;
      while (at > 0 && at < cells.length && at !== limit && !(cells.kind[at] & LETTER)) at += step;
      if (!(cells.kind[at] & LETTER)) break;
      const edge = cells.wordEdge(at, step);
      const [from, to] = [Math.min(at, edge), Math.max(at, edge) + 1];
      const word = cells.spell(from, to);
      const accents = cells.count(from, to, ACCENTED);
      if (accents > 0 && accents < to - from - 1) balance++;
      else if (to - from > 1)
        balance += Number(dictionary.isForeign(word)) - Number(dictionary.isCommon(word));
      at = edge + step;
    }
  }
  return balance;
}

/** A visible disguise shows intent. One doubled letter does not: "slutt" is Norwegian. */
const isUndisguised = (c: Candidate) =>
  !c.partial &&
  !c.decorated &&
  !c.has(T.SUBSTITUTED | T.SPLIT | T.MASKED) &&
  (!c.has(T.REPEATED) || c.typed.length === c.key.length + 1);

const startOf = (c: Candidate) => c.cells.start[c.wordFrom];

/** Whether a word that is spelled as an entry means something else where it stands. None applies to an admin's own words in a to z. */
export const MEANING: Rules = {
  'foreign-spelling': {
    reason: 'Its accents or its alphabet make it a word of another language.',
    example: 'сок и соска',
    spares(c) {
      const { cells, entry, from, to, key } = c;
      if (cells.ascii || c.direct) return false;
      const letters = cells.count(from, to, LETTER);
      const accents = cells.count(from, to, ACCENTED);
      const native = letters > 0 && cells.count(from, to, NATIVE) === letters && isLatin(key.charCodeAt(0));
      if (!native && (accents === 0 || accents >= letters || c.custom)) return false;
      const loose =
        !c.spelling.exact ||
        (!entry.oftenDisguised && (native || key.length < LONG_ENTRY)) ||
        (c.has(T.EDITS | T.RESPELLED) && (native || entry.compounds < Compounds.anySuffix));
      if (loose && cells.count(from, to, STYLED) === 0) return true;
      if (key.length >= (native ? LONG_ENTRY : SHORT_ENTRY)) return false;
      const [first, last] = [
        Math.max(0, from - CHARACTER_REACH),
        Math.min(cells.length, to + CHARACTER_REACH),
      ];
      const nearby = cells.count(first, last, native ? NATIVE : ACCENTED);
      return (native && key.length < SHORT_ENTRY) || nearby > (native ? letters : accents);
    },
  },
  'foreign-sentence': {
    reason: 'It is an ordinary word in the language of the words around it.',
    example: 'Er ist ein Ass',
    spares(c) {
      const styled =
        c.cells.count(c.from, c.to - 1, INVISIBLE | STYLED) > c.cells.count(c.from, c.to - 1, ACCENTED);
      if (c.custom || styled || c.has(T.SUBSTITUTED | T.MASKED | T.SPLIT)) return false;
      const distinctive = c.entry.compounds === Compounds.anywhere;
      const doubtful =
        c.has(T.EDITS | T.RESPELLED) ||
        (c.spelling.exact ? c.compound && !distinctive : c.key.length < LONG_ENTRY);
      return (doubtful || isHomograph(c.entry)) && foreignness(c) > 0;
    },
  },
  'innocent-sense': {
    reason: 'Here it is a name, or part of an innocent phrase.',
    example: 'Moby Dick',
    spares: (c) =>
      !c.custom && isUndisguised(c) && hasInnocentSense(c.entry, c.context.view.text, startOf(c)),
  },
  'not-hostile': {
    reason: 'These words offend only when they are aimed at someone.',
    example: 'a cracker with cheese',
    spares: (c) => needsHostileContext(c.entry) && !isUsedAsInsult(c.entry, c.context.view.text, startOf(c)),
  },
};
