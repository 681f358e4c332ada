import { type Dictionary, LONGEST_WORD } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { ACCENTED, DIGIT, LETTER, MASK, TRAILING, WORD } from '../text/fold';
import { isLatin } from '../text/readings';
import { GlueJudge, reach } from './glue';
import { Glue, type Lexicon, type Spelling } from './lexicon';
import { isNotation } from './notation';
import { APOSTROPHE, cutUp, isBrokenWord } from './pieces';
import { SpelledRuns } from './spelled-runs';
import { isNumeric, isReadableMask } from './symbols';
import {
  CLOSED_UP,
  DRESSED,
  type Finding,
  GUESSES,
  LOOSELY_MASKED,
  MASKED,
  ONE_MASK,
  PHRASED,
  RESPELLED,
  SPLIT,
  STRETCHED,
  SUBSTITUTED,
  type Trail,
} from './trail';

const LETTER_T = 116;

/** Two different letters changed in a short word make it another word: "cyce" is not "kike". */
function isRespelledTwice(word: string, key: string): boolean {
  if (key.length > 5 || word.length !== key.length) return false;
  return new Set([...word].filter((letter, at) => letter !== key[at])).size > 1;
}

/** Decides whether a trail that spells an entry is that entry, from nothing but the word that it lies in. */
export class Judge {
  private readonly glue: GlueJudge;
  private readonly spelledRuns: SpelledRuns;

  constructor(
    private readonly cells: Cells,
    private readonly dictionary: Dictionary,
    lexicon: Lexicon,
  ) {
    this.glue = new GlueJudge(dictionary, lexicon.trie);
    this.spelledRuns = new SpelledRuns(cells, dictionary, this.glue);
  }

  judge(spelling: Spelling, trail: Trail): Finding | undefined {
    const { cells, dictionary } = this;
    const { from, to, liberties } = trail;
    const { entry, key } = spelling;
    const gluedLeft = cells.joined(from) || this.leetJoins(from, from - 1, liberties);
    const gluedRight = cells.joined(to) || this.leetJoins(to - 1, to, liberties);
    const covered = (!gluedLeft || entry.openStart) && (!gluedRight || entry.openEnd);
    if (!covered && (entry.glue === Glue.none || cells.kind[to] & TRAILING)) return;
    if (this.cutsNumberOrContraction(spelling, trail)) return;
    if (liberties & RESPELLED && key.length < (!entry.prime ? 7 : spelling.exact ? 4 : 5)) return;
    // Two letters bear no disguise: 🇫🇰 is a flag.
    if (!spelling.exact && key.length < 3 && liberties & DRESSED) return;
    if (liberties & MASKED && !isReadableMask(cells, dictionary, spelling, trail)) return;
    if (isNumeric(cells, spelling, trail)) return;

    const pieces = trail.gaps.length > 0 ? cutUp(cells, trail) : undefined;
    const glued = gluedLeft || gluedRight;
    if (isNotation(cells, spelling, trail, pieces, glued)) return;
    if (pieces && !isBrokenWord(cells, dictionary, spelling, trail, pieces)) return;
    if (glued && liberties & LOOSELY_MASKED) return;
    // "rabbit.chase" holds no word, but "f.u.c.kyou" does.
    if (glued && pieces && liberties & SPLIT && !pieces.markup && (pieces.spaced || pieces.bounds.length < 8))
      return;

    const wordFrom = gluedLeft ? reach(cells, from, -1, false) : from;
    const wordTo = gluedRight ? reach(cells, to - 1, 1, false) + 1 : to;
    const literal = spelling.exact && !(liberties & GUESSES);
    if (!covered) {
      const [left, right] = [cells.spell(wordFrom, from), cells.spell(to, wordTo)];
      if (!this.glue.accepts(left, this.typed(spelling, trail), right, spelling, liberties)) return;
    } else if (glued) {
      // A wildcard matches inside a safe word only if it is there letter for letter.
      const guessed = !spelling.exact || liberties & (RESPELLED | STRETCHED | CLOSED_UP);
      if (guessed && dictionary.isSafe(cells.spell(wordFrom, wordTo))) return;
    } else if (!literal && this.isInnocentWord(spelling, trail)) return;

    const wholeWord = !entry.openStart && !entry.openEnd && isLatin(key.charCodeAt(0));
    if (wholeWord && this.isPartOfWiderWord(wordFrom, wordTo)) return;
    const spelledOut = pieces?.spelledOut && !glued;
    if (spelledOut && !this.spelledRuns.standsOut(spelling, trail, pieces, this.typed(spelling, trail)))
      return;
    const layer = literal && covered && !(liberties & DRESSED) ? 'direct' : 'variant';
    return { spelling, layer, liberties, from, to, wordFrom, wordTo };
  }

  /** Whether a match's edge is a stand-in for a letter, and touches a real one: the "@" of "cl@ss". */
  private leetJoins(edge: number, beyond: number, liberties: number): boolean {
    const { kind } = this.cells;
    return (
      (liberties & (SUBSTITUTED | MASKED)) !== 0 && !(kind[edge] & LETTER) && (kind[beyond] & LETTER) !== 0
    );
  }

  /** "666" is not in "16660" or "6.66", nor "don" in "don't". */
  private cutsNumberOrContraction({ entry, key }: Spelling, { from, to, liberties }: Trail): boolean {
    const { kind, key: keys } = this.cells;
    if (keys[to] === APOSTROPHE && keys[to + 1] === LETTER_T && keys[to - 1] === 110 && !entry.openEnd)
      return true;
    if (!((kind[from] | kind[to - 1]) & DIGIT)) return false;
    const [opens, closes] = [/^\d/.test(key), /\d$/.test(key)];
    if (opens && closes && liberties & SPLIT) return true;
    return (
      (opens && !entry.openStart && (kind[from - 1] & WORD) !== 0) ||
      (closes && !entry.openEnd && (kind[to] & WORD) !== 0)
    );
  }

  /** The word as it was typed, with each stand-in as its likeliest letter. */
  private typed({ key }: Spelling, { from, to, liberties, gaps }: Trail): string {
    // Where stand-ins are the only liberty, each is the letter that the entry has there: "6rumble".
    const letterForLetter =
      liberties & SUBSTITUTED && !(liberties & (STRETCHED | RESPELLED | PHRASED | CLOSED_UP));
    if (letterForLetter || liberties & MASKED || to - from > 4 * LONGEST_WORD) return key;
    let word = '';
    let at = from;
    for (let index = 0; index < gaps.length; index += 2) {
      word += this.cells.spell(at, gaps[index]);
      at = gaps[index + 1];
    }
    return word + this.cells.spell(at, to);
  }

  /** Safe words and the typos of frequent words overrule whatever is not spelled exactly. */
  private isInnocentWord(spelling: Spelling, trail: Trail): boolean {
    const { cells, dictionary } = this;
    const { from, to, liberties } = trail;
    const { entry, key } = spelling;
    if (liberties & PHRASED) return false;
    if (liberties & LOOSELY_MASKED && liberties < 2 * ONE_MASK)
      return dictionary.isSafe(cells.spell(from, to)) && this.hasLeet(trail);
    if (liberties & MASKED) return false;
    const word = this.typed(spelling, trail);
    // "b4nana" is the entry "banana", though that is a safe word. So is "résumé" the entry "résumé".
    if (word === spelling.key && (spelling.exact || liberties & (SUBSTITUTED | SPLIT))) return false;
    if (word === spelling.key && spelling.entry.category === 'custom' && this.hasAccent(trail)) return false;
    if (dictionary.isSafe(word)) return true;
    if (liberties & RESPELLED && !(liberties & SUBSTITUTED) && isRespelledTwice(word, key)) return true;
    if (liberties & STRETCHED) {
      const squeezed = word.replace(/(.)\1\1+/g, '$1$1');
      // One doubled letter turns a rare short entry into somebody's name, and "plsss" is "pls" drawn out.
      if (!entry.prime && key.length < 6 && squeezed === word && !(liberties & (SUBSTITUTED | SPLIT)))
        return true;
      if (squeezed !== key && (entry.prime ? dictionary.isCommon(squeezed) : dictionary.isSafe(squeezed)))
        return true;
      if (liberties & RESPELLED && dictionary.isSafe(word.replace(/(.)\1+/g, '$1'))) return true;
    }
    const guesses = RESPELLED | CLOSED_UP | (spelling.exact ? 0 : STRETCHED);
    return (liberties & guesses) !== 0 && dictionary.isTypo(word, key);
  }

  private hasLeet({ from, to }: Trail): boolean {
    for (let at = from; at < to; at++)
      if (!this.cells.wordLike(at) || this.cells.kind[at] & MASK) return false;
    return true;
  }

  private hasAccent({ from, to }: Trail): boolean {
    return this.cells.kind.subarray(from, to).some((kind) => kind & ACCENTED);
  }

  /** Markdown, a hyphen or leet can cut an entry out of a safe word: "cl**ass**ic", "cock-tail", "ass3t". */
  private isPartOfWiderWord(from: number, to: number): boolean {
    const { cells } = this;
    if (to - from > LONGEST_WORD) return false;
    const wideFrom = reach(cells, from, -1, true);
    const wideTo = reach(cells, to - 1, 1, true) + 1;
    if (wideFrom === from && wideTo === to) return false;
    return this.dictionary.isSafe(cells.spell(wideFrom, wideTo));
  }
}
