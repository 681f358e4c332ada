import type { Dictionary } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { type GlueJudge, isUnmistakable } from './glue';
import type { Spelling } from './lexicon';
import { nextLoneCell, type Pieces } from './pieces';
import { SUBSTITUTED, type Trail } from './trail';

/** How many letters are read on either side. */
const REACH = 12;
const LONE_WORD = /^[aiu]?$/;

/** Judges an entry among other spelled-out letters: "c l a s s" is judged as "class" is. */
export class SpelledRuns {
  constructor(
    private readonly cells: Cells,
    private readonly dictionary: Dictionary,
    private readonly glue: GlueJudge,
  ) {}

  standsOut(spelling: Spelling, trail: Trail, pieces: Pieces, typed: string): boolean {
    const { dictionary } = this;
    const { entry, key, exact } = spelling;
    if (!exact && key.length < 3) return false;
    const left = this.beyond(trail.from, -1, pieces);
    const right = this.beyond(trail.to - 1, 1, pieces);
    if ((left === '' || entry.openStart) && (right === '' || entry.openEnd)) return true;
    const telling = exact && entry.prime && key.length > 3;
    const word = left + typed + right;
    const [cutAtStart, cutAtEnd] = [left.length === REACH, right.length === REACH];
    const isNoAccident = () =>
      isUnmistakable(spelling) || !dictionary.isRunOfWords(word, cutAtStart, cutAtEnd);
    // A whole sentence may be spelled out for show, but not with stand-ins too.
    if (cutAtStart || cutAtEnd) return telling && ((trail.liberties & SUBSTITUTED) !== 0 || isNoAccident());

    // A lone letter after it may begin the next clause: "b i t c h i swear".
    if (exact && LONE_WORD.test(left) && LONE_WORD.test(right) && (key.length > 5 || pieces.spaced))
      return key.length > 4 || right === '' || !dictionary.isCommon(typed + right);
    // The lone letter before may be a word of its own: "a c l a s s", "u a s s".
    const rest = /^[aiu]/.test(left) ? word.slice(1) : word;
    if (rest === typed) return true;
    if (dictionary.isSafe(word) || dictionary.isSafe(rest)) return false;
    if (telling) return isNoAccident();
    return this.glue.accepts(left.replace(/^(?:u?r)?an?$/, ''), typed, right, spelling, trail.liberties);
  }

  private beyond(edge: number, step: 1 | -1, { bounds }: Pieces): string {
    let letters = '';
    for (let at = edge; letters.length < REACH; ) {
      at = nextLoneCell(this.cells, at, step, bounds[1], bounds[2]);
      if (at < 0) break;
      const letter = String.fromCharCode(this.cells.letter(at));
      letters = step > 0 ? letters + letter : letter + letters;
    }
    return letters;
  }
}
