import { type Bloom, hasHash, hashSeed, hashStep } from './bloom';

/** The keys beside each of a to z on a QWERTY keyboard. */
const NEIGHBOURS = 'qsz vn xv sf wr dg fh gj uo hk jl k n bm ip o wa et ad ry yi cb qe zc tu xa'.split(' ');
/** The consonants that each of a to z sounds like. A hyphen stands for none. */
const SOUNDS = '- p ks t - v k - - - cg - - - - b - - cz d - f - - - s'.split(' ');

const lettersFor = (table: string[], word: string, at: number) => table[word.charCodeAt(at) - 97];

/** Whether a word that has the hash `start` so far, and ends as `word` does from `from` on, is among `words`. */
function endsWord(words: Bloom, start: number, word: string, from: number): boolean {
  let hash = start;
  for (let at = from; at < word.length; at++) hash = hashStep(hash, word.charCodeAt(at));
  return hasHash(words, hash);
}

/** Whether replacing one letter with one that the table gives for it makes one of `words`. */
function isReplaced(word: string, words: Bloom, table: string[]): boolean {
  for (let at = 0, before = hashSeed; at < word.length; before = hashStep(before, word.charCodeAt(at++))) {
    const others = lettersFor(table, word, at);
    for (let other = 0; other < others.length; other++)
      if (endsWord(words, hashStep(before, others.charCodeAt(other)), word, at + 1)) return true;
  }
  return false;
}

/** Whether it is one of `words` with a key pressed twice, or with the next key brushed. */
function hasExtraKey(word: string, words: Bloom): boolean {
  for (let at = 0, before = hashSeed; at < word.length; before = hashStep(before, word.charCodeAt(at++))) {
    const beside = lettersFor(NEIGHBOURS, word, at);
    const followsNeighbour = at > 0 && (word[at] === word[at - 1] || beside.includes(word[at - 1]));
    const precedesNeighbour = at + 1 < word.length && beside.includes(word[at + 1]);
    if ((followsNeighbour || precedesNeighbour) && endsWord(words, before, word, at + 1)) return true;
  }
  return false;
}

/** Whether a finger that strayed made this of one of `words`: "shiot". It must be in a to z. */
export const isKeySlip = (word: string, words: Bloom): boolean =>
  hasExtraKey(word, words) || isReplaced(word, words, NEIGHBOURS);

/** Whether it is one of `words` with a consonant written by ear: "restarded". It must be in a to z. */
export const isMisheard = (word: string, words: Bloom): boolean => isReplaced(word, words, SOUNDS);
