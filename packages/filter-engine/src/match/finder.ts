import type { Dictionary } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { LETTER, SPACE, WORD } from '../text/fold';
import { letterBit } from '../text/readings';
import { Judge } from './judge';
import type { Entry, Lexicon, Spelling } from './lexicon';
import { Misspellings } from './misspellings';
import { continuations } from './summary';
import { DRESSED, type Finding, MASKED, PHRASED, SPLIT, type Trail } from './trail';
import { ROOT } from './trie';
import { type Listener, Walk } from './walk';
import { interruptedWord, inWord, spelledOutWord, unbrokenWord } from './words';

/**
 * Work is rationed so that no text can make a scan slow. Each start has its own steps, which reach a word that
 * is not ambiguous, and may draw on a pool that belongs to its token. Nothing is shared between tokens, so
 * padding a message with noise does not hide the words after it.
 */
const STEPS_PER_START = 64;
const POOL_PER_TOKEN = 96;
const POOL_PER_CELL = 32;
const MOST_STEPS_AT_ONCE = 1200;

/** Runs the four layers of one lexicon over one token at a time. */
export class Finder implements Listener {
  /** How an entry could go on past the last cell, as in a token's summary. */
  continues = 0;
  private readonly walk: Walk;
  private readonly judge: Judge;
  private readonly misspellings: Misspellings;
  private best: Finding | undefined;
  private phrase: Finding | undefined;
  /** The end of a word that is an unwanted entry, and so not a misspelling of a wanted one. */
  private settled = 0;

  constructor(
    private readonly cells: Cells,
    private readonly dictionary: Dictionary,
    private readonly lexicon: Lexicon,
    private readonly wanted: (entry: Entry) => boolean,
  ) {
    this.walk = new Walk(cells, lexicon, this);
    this.judge = new Judge(cells, dictionary, lexicon);
    this.misspellings = new Misspellings(cells, dictionary, lexicon, ({ entry }) => wanted(entry));
  }

  /** Adds what begins in the cells `from` to `to`, stopping at the first if `firstOnly`. */
  find(from: number, to: number, findings: Finding[], firstOnly: boolean): void {
    const { cells } = this;
    const { trie } = this.lexicon;
    const count = findings.length;
    let pool = POOL_PER_TOKEN + (to - from) * POOL_PER_CELL;
    this.continues = this.settled = 0;
    for (let at = from; at < to; at++) {
      const key = cells.key[at];
      // Inside a run, only the first and last can begin a word: "ffuck", "thisshit".
      if (cells.kind[at] & SPACE || (at > from && key === cells.key[at - 1] && key === cells.key[at + 1]))
        continue;
      if (
        letterBit(key) &&
        !((letterBit(key) | cells.readings[at]) & trie.letters[ROOT]) &&
        key !== 112 &&
        key !== 118
      )
        continue;
      this.best = this.phrase = undefined;
      const lent = Math.min(pool, MOST_STEPS_AT_ONCE);
      pool -= lent - Math.min(lent, this.walk.run(at, STEPS_PER_START + lent));
      const finding = (this.best ?? this.phrase) as Finding | undefined;
      if (!finding) continue;
      findings.push(finding);
      if (firstOnly) return;
      if (finding.liberties & ~PHRASED || finding.spelling.entry.openEnd) continue;
      if (finding.wordFrom === at && finding.wordTo === finding.to && !finding.spelling.key.includes(' '))
        at = finding.to - 1;
    }
    this.findMisspellings(from, to, findings, count);
  }

  private findMisspellings(from: number, to: number, findings: Finding[], first: number): void {
    const { cells, misspellings } = this;
    const walked = findings.length;
    const add = (word: number[]) => {
      const finding = word.length > 3 ? misspellings.find(word) : undefined;
      if (finding) findings.push(finding);
    };
    let words = 0;
    for (let at = from, index = first; at < to; at++) {
      if (!inWord(cells, at) || (at > from && inWord(cells, at - 1))) continue;
      words++;
      while (index < walked && findings[index].wordTo <= at) index++;
      if (at < this.settled || (index < walked && findings[index].wordFrom <= at)) continue;
      add(inWord(cells, at + 1) ? unbrokenWord(cells, at) : spelledOutWord(cells, at));
    }
    if (words > 1 && findings.length === first && !this.settled)
      add(interruptedWord(cells, this.dictionary, from, to));
  }

  reach(spelling: Spelling, trail: Trail): void {
    const { best, cells } = this;
    const { from, to, liberties, gaps } = trail;
    if (!this.wanted(spelling.entry)) {
      if (liberties & (MASKED | SPLIT) || cells.joined(from) || cells.joined(to)) return;
      this.settled = to;
      // A mild compound is as mild as it is listed, whatever it is made of: "cockblock".
      if (best && best.to < to && spelling.entry.severity === 'mild') this.best = undefined;
      return;
    }
    if (best) {
      if (to < best.to || (to === best.to && !isPlainer(spelling, liberties, best))) return;
      const whole = best.wordTo === best.to && to > best.to;
      // A whole word does not grow into the punctuation or the word after it: "**fuck**", "fuck in".
      if (
        whole &&
        !(cells.kind[to - 1] & WORD) &&
        cells.key[to - 1] !== 36 &&
        !(best.liberties & MASKED) &&
        liberties & ~DRESSED
      )
        return;
      if (whole && liberties & SPLIT && !(best.liberties & SPLIT) && gaps.includes(best.to)) return;
    }
    this.best = this.judge.judge(spelling, trail) ?? best;
  }

  runOut(node: number): void {
    if (this.lexicon.hasOpenStart || !this.cells.joined(this.walk.from)) {
      this.continues |= continuations(this.lexicon.trie, node);
    }
  }

  cross(node: number, at: number, liberties: number): void {
    const { cells, walk } = this;
    if (
      this.best ||
      this.phrase ||
      liberties & ~PHRASED ||
      cells.joined(walk.from) ||
      !(cells.kind[at] & LETTER)
    )
      return;
    this.phrase = this.misspellings.find(unbrokenWord(cells, at), node, walk.from);
  }
}

/** Between two readings of the same cells: exact before sound-alike, unmasked before masked, then by rank. */
function isPlainer(spelling: Spelling, liberties: number, rival: Finding): boolean {
  if (rival.layer === 'direct') return false;
  if ((liberties ^ rival.liberties) & MASKED) return !(liberties & MASKED) && spelling.exact;
  if (spelling.exact !== rival.spelling.exact) return spelling.exact;
  return spelling.entry.rank < rival.spelling.entry.rank;
}
