import type { Dictionary } from '../dictionary/dictionary';
import { Cells } from '../text/cells';
import { Finder } from './finder';
import type { Entry, Lexicon, Spelling } from './lexicon';
import { continuations, ORDINARY, SUSPECT } from './summary';
import type { Finding } from './trail';
import { ROOT } from './trie';

// A scan never calls out to its user, so every filter can share these buffers.
const tokenCells = new Cells();
export const textCells = new Cells();

const PLAIN_WORD = /^[a-z]{3,}$/;

/** The slow path: summarises a token that the cache has not seen, and finds the matches in a suspect one. */
export class Matcher {
  private readonly inToken: Finder[];
  private readonly inText: Finder[];
  private readonly hasOpenStart: boolean;

  constructor(
    private readonly dictionary: Dictionary,
    private readonly lexicons: readonly Lexicon[],
    private readonly wanted: (entry: Entry) => boolean,
  ) {
    this.inToken = lexicons.map((lexicon) => new Finder(tokenCells, dictionary, lexicon, wanted));
    this.inText = lexicons.map((lexicon) => new Finder(textCells, dictionary, lexicon, wanted));
    this.hasOpenStart = lexicons.some((lexicon) => lexicon.hasOpenStart);
  }

  /** Depends on nothing but the token, in lower case: that is why the cache cannot change a verdict. */
  summarise(token: string): number {
    const word = token.toLowerCase();
    const plain = word.length === token.length && PLAIN_WORD.test(word);
    const ordinary = this.dictionary.isCommon(word);
    let summary = ordinary ? ORDINARY : 0;
    if (plain && !this.hasOpenStart && (ordinary || this.dictionary.isSafe(word))) {
      for (const lexicon of this.lexicons) summary |= this.summariseSafeWord(lexicon, word);
      return summary;
    }
    const { length } = tokenCells.read(token);
    const findings: Finding[] = [];
    for (const finder of this.inToken) {
      finder.find(0, length, findings, true);
      if (findings.length > 0) return SUSPECT;
      summary |= finder.continues;
    }
    return summary;
  }

  /** Every finding that begins in these cells of `textCells`. */
  find(from: number, to: number, findings: Finding[]): void {
    for (const finder of this.inText) finder.find(from, to, findings, false);
  }

  /** A safe word can only match as it is spelled, so one path down the trie settles it. */
  private summariseSafeWord({ trie }: Lexicon, word: string): number {
    let node = ROOT;
    for (let at = 0; at < word.length; at++) {
      node = trie.child(node, word.charCodeAt(at));
      if (node === ROOT) return 0;
      for (let spelling: Spelling | undefined = trie.value(node); spelling; spelling = spelling.other) {
        const fits = at === word.length - 1 || spelling.entry.openEnd;
        if (fits && spelling.exact && this.wanted(spelling.entry)) return SUSPECT;
      }
    }
    return continuations(trie, node);
  }
}
