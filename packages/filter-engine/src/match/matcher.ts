import type { Dictionary } from '../dictionary/dictionary';
import { Cells } from '../text/cells';
import { Finder, type Purpose } from './finder';
import { mayJoin, mayOpen } from './joins';
import type { Entry, Lexicon } from './lexicon';
import {
  classify,
  endOfLetters,
  type Knowledge,
  summariseCompound,
  summariseOpened,
  summariseWord,
} from './shortcuts';
import { KNOWN, SUSPECT } from './summary';
import type { Finding } from './trail';
import { ROOT } from './trie';

// A scan never calls out to its user, so every filter can share these buffers.
const tokenCells = new Cells();
export const textCells = new Cells();

/** The slow path: summarises a token that the cache has not seen, and finds the matches in a suspect one. */
export class Matcher {
  private readonly inToken: Finder[];
  private readonly inText: Finder[];
  private readonly known: Knowledge;
  /** An entry that can begin inside a safe word rules out every shortcut. */
  private readonly hasOpenStart: boolean;

  constructor(dictionary: Dictionary, lexicons: readonly Lexicon[], wanted: (entry: Entry) => boolean) {
    this.inToken = lexicons.map((lexicon) => new Finder(tokenCells, dictionary, lexicon, wanted));
    this.inText = lexicons.map((lexicon) => new Finder(textCells, dictionary, lexicon, wanted));
    this.hasOpenStart = lexicons.some((lexicon) => lexicon.hasOpenStart);
    const tries = lexicons.map(({ trie }) => trie);
    this.known = {
      dictionary,
      tries,
      starts: lexicons.map(({ starts }) => starts),
      wanted,
      hasSymbolStart: tries.some((trie) => trie.hasOtherChildren(ROOT)),
    };
  }

  /**
   * Depends on nothing but the token, whatever its case: that is why the cache cannot change a verdict.
   * In a `hurry`, it gives up on a token that is not `KNOWN` and would need a walk.
   */
  summarise(text: string, start: number, end: number, hurry: boolean): number | undefined {
    const { known } = this;
    const letters = endOfLetters(text, start, end);
    let summary = classify(text, start, letters, end, known.dictionary);
    if (!this.hasOpenStart) {
      const quick =
        (letters === start
          ? summariseOpened(text, start, end, known)
          : summariseWord(text, start, letters, end, summary, known)) ??
        (letters < end ? summariseCompound(text, start, end, known) : undefined);
      if (quick !== undefined) return quick;
    }
    if (hurry && !(summary & KNOWN)) return;

    const { length } = tokenCells.read(text, start, end);
    const findings: Finding[] = [];
    for (const finder of this.inToken) {
      finder.find(1, length, findings, 'summary', false);
      if (findings.length > 0) return SUSPECT;
      summary |= finder.continues;
    }
    return summary;
  }

  /** Whether an entry could run from the token at `from` into the one at `next`, given the summary of each. */
  mayJoin(
    text: string,
    from: number,
    to: number,
    next: number,
    summary: number,
    nextSummary: number,
  ): boolean {
    if (this.hasOpenStart) return true;
    if (to - from < 3 && !mayOpen(text, from, to, next, this.known)) return false;
    return !(nextSummary & KNOWN) || mayJoin(text, from, to, next, summary, this.known);
  }

  /** Every finding that begins in these cells of `textCells`. */
  find(from: number, to: number, findings: Finding[], purpose: Purpose, thrifty: boolean): void {
    for (const finder of this.inText) finder.find(from, to, findings, purpose, thrifty);
  }
}
