import type { Dictionary } from '../dictionary/dictionary';
import { Cells } from '../text/cells';
import { Finder, type Purpose } from './finder';
import type { Entry, Lexicon } from './lexicon';
import { classify, type Knowledge, mayJoin, summariseCompound, summariseQuickly } from './shortcuts';
import { SUSPECT } from './summary';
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
      wanted,
      hasSymbolStart: tries.some((trie) => trie.hasOtherChildren(ROOT)),
    };
  }

  /** Depends on nothing but the token, whatever its case: that is why the cache cannot change a verdict. */
  summarise(text: string, start: number, end: number): number {
    const quick = this.hasOpenStart
      ? undefined
      : (summariseQuickly(text, start, end, this.known) ?? summariseCompound(text, start, end, this.known));
    if (quick !== undefined) return quick;

    const { length } = tokenCells.read(text, start, end);
    const findings: Finding[] = [];
    let summary = classify(text, start, end, this.known.dictionary);
    for (const finder of this.inToken) {
      finder.find(1, length, findings, 'summary');
      if (findings.length > 0) return SUSPECT;
      summary |= finder.continues;
    }
    return summary;
  }

  /** Whether an entry could run from the token at `from` into the known word at `next`. */
  mayJoin(text: string, from: number, to: number, next: number, summary: number): boolean {
    return this.hasOpenStart || mayJoin(text, from, to, next, summary, this.known);
  }

  /** Every finding that begins in these cells of `textCells`. */
  find(from: number, to: number, findings: Finding[], purpose: Purpose): void {
    for (const finder of this.inText) finder.find(from, to, findings, purpose);
  }
}
