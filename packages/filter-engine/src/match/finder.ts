import type { Dictionary } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { LETTER, SPACE, WORD } from '../text/fold';
import { type Candidate, Candidates } from './candidates';
import { Judge } from './judge';
import { type Entry, Glue, type Lexicon, type Spelling } from './lexicon';
import { Misspellings } from './misspellings';
import { followsApostrophe } from './pieces';
import { continuations } from './summary';
import { type Finding, GUESSES, MASKED, RESPELLED, SPLIT, STRETCHED, SUBSTITUTED, type Trail } from './trail';
import { ROOT } from './trie';
import { findUpsideDown } from './upside-down';
import { type Listener, Walk } from './walk';
import { endsInLoneWord, interruptedWord, inWord, spelledOutWord, unbrokenWord } from './words';

/**
 * Work is rationed so that no text can make a scan slow. Reading letters as they are is free, and every guess
 * costs a step. A token starts with some steps and earns more with each cell, so padding a message, or even
 * a word, with noise does not hide what comes after it. The first four figures are multiplied by a scale of 1 to 6.
 */
const STEPS_PER_TOKEN = 13;
const STEPS_PER_CELL = 1;
/** A token gets this much in advance for each of its cells, up to `MOST_STEPS`. */
const ADVANCE_PER_CELL = 1;
const MOST_STEPS = 40;
const JUDGING_STEPS = 20;
const FULL_SCALE = 6;
/** In a trie this large most guesses lead somewhere, so it gets half as many. */
const CROWDED_NODES = 12_000;

/** A summary needs one finding. A token that is clean by itself needs a look only at what runs on from it. */
export type Purpose = 'summary' | 'joins' | 'all';

/** Whether a token is mostly a jumble of stand-ins. Those have the most readings, and are the least often words. */
function isSymbolSoup(cells: Cells, from: number, to: number): boolean {
  let changes = 0;
  for (let at = from + 1; at < to; at++) {
    if (cells.readings[at] & cells.readings[at - 1] && cells.key[at] !== cells.key[at - 1]) changes++;
  }
  return changes > 2 && changes * 4 > to - from;
}

/** Runs the four layers of one lexicon over one token at a time. */
export class Finder implements Listener {
  /** How an entry could go on past the last cell, as in a token's summary. */
  continues = 0;
  private readonly walk: Walk;
  private readonly candidates: Candidates;
  private readonly judge: Judge;
  private readonly misspellings: Misspellings;
  private readonly fullScale: number;
  private scale = 0;
  private steps = 0;
  /** The latest finding in this token. */
  private last: Finding | undefined = undefined;
  private phrase: Finding | undefined = undefined;
  /** The end of a word that is an unwanted entry, and so not a misspelling of a wanted one. */
  private settled = 0;

  constructor(
    private readonly cells: Cells,
    private readonly dictionary: Dictionary,
    private readonly lexicon: Lexicon,
    private readonly wanted: (entry: Entry) => boolean,
  ) {
    this.fullScale = lexicon.trie.size > CROWDED_NODES ? FULL_SCALE / 2 : FULL_SCALE;
    this.walk = new Walk(cells, lexicon.trie, this);
    this.candidates = new Candidates(cells);
    this.judge = new Judge(cells, dictionary, lexicon);
    this.misspellings = new Misspellings(cells, dictionary, lexicon, ({ entry }) => wanted(entry));
  }

  /** Adds what begins in the cells `from` to `to`, as far as the purpose needs. `thrifty` allows a third of the steps. */
  find(from: number, to: number, findings: Finding[], purpose: Purpose, thrifty: boolean): void {
    const { key, kind } = this.cells;
    const count = findings.length;
    this.scale = thrifty ? this.fullScale / 3 : this.fullScale;
    this.misspellings.stepsPerLetter = thrifty ? 2 * this.fullScale : 3 * this.fullScale;
    const scale = isSymbolSoup(this.cells, from, to) ? 1 : this.scale;
    const advance = Math.min(MOST_STEPS, STEPS_PER_TOKEN + (to - from) * ADVANCE_PER_CELL) * scale;
    let opened = false;
    this.steps = advance;
    this.continues = this.settled = 0;
    this.last = undefined;
    for (let at = from; at < to; at++) {
      this.steps = Math.min(MOST_STEPS * scale, this.steps + STEPS_PER_CELL * scale);
      // Inside a run, only the first and last can begin a word: "ffuck", "thisshit".
      if (kind[at] & SPACE || (at > from && key[at] === key[at - 1] && key[at] === key[at + 1])) continue;
      if (this.isNoise(at)) continue;
      // Brackets and markdown before a word must not use up its steps.
      const opening: boolean = !opened && (kind[at] & WORD) !== 0;
      if (opening) this.steps = Math.max(this.steps, STEPS_PER_TOKEN * scale);
      opened ||= opening;
      if (this.lexicon.starts.rulesOut(this.cells, at) && (this.cells.ascii || !opening)) continue;
      this.candidates.clear();
      this.phrase = undefined;
      this.steps = this.walk.run(at, this.steps);
      const finding =
        (this.candidates.list.length > 0 && this.choose(opening || at === from)) ||
        this.phrase ||
        ((opening || at === from) &&
          !this.cells.ascii &&
          findUpsideDown(this.cells, at, to, this.lexicon.trie, this.wanted));
      if (!finding) continue;
      findings.push(finding);
      if (purpose === 'summary') return;
      this.last = finding;
    }
    if (purpose !== 'joins' || to - from === 1) this.findMisspellings(from, to, findings, count);
    else if (to - from > 1 && !(kind[to - 2] & WORD)) this.findSpelledOut(to - 1, findings);
  }

  /** The middle of a row of stand-ins, such as "1!|1", is where no word begins. */
  private isNoise(at: number): boolean {
    const { key, kind, readings } = this.cells;
    if (
      (kind[at] | kind[at - 1]) & LETTER ||
      !readings[at] ||
      !readings[at - 1] ||
      !readings[Math.max(at - 2, 0)]
    )
      return false;
    return this.lexicon.trie.child(ROOT, key[at]) === ROOT;
  }

  private choose(first: boolean): Finding | undefined {
    // The best readings from a token's first cell, or first letter or digit, are judged even on credit.
    let credit = first ? Math.ceil(this.scale / 3) + 1 : 0;
    for (const candidate of this.candidates.list) {
      if (!this.isSure(candidate)) {
        if (this.steps <= 0 && credit <= 0) continue;
        // A glued reading costs more to judge. It is charged only when steps are cut, or the "cum" and "mf"
        // of "scumfvck" would leave none for its end.
        const glued = this.cells.joined(candidate.from) || this.cells.joined(candidate.to);
        this.steps -= glued && this.scale < FULL_SCALE ? 2 * JUDGING_STEPS : JUDGING_STEPS;
        credit--;
      }
      const finding = this.judge.judge(candidate.spelling, candidate);
      if (finding) return finding;
    }
  }

  /** A plain whole word, or one that is distinctive enough to count inside others, is judged however few steps are left. */
  private isSure({ spelling: { entry, exact }, from, to, liberties }: Candidate): boolean {
    if (liberties & GUESSES & ~SPLIT || !exact) return false;
    if (liberties & SPLIT) return entry.glue === Glue.anywhere;
    return (
      entry.glue >= Glue.leading ||
      ((entry.openStart || !this.cells.joined(from)) && (entry.openEnd || !this.cells.joined(to)))
    );
  }

  private findMisspellings(from: number, to: number, findings: Finding[], first: number): void {
    const { cells } = this;
    const walked = findings.length;
    let words = 0;
    for (let at = from, index = first; at < to; at++) {
      if (!inWord(cells, at)) continue;
      const start = at;
      while (at + 1 < to && inWord(cells, at + 1)) at++;
      words++;
      while (index < walked && findings[index].wordTo <= start) index++;
      if (start < this.settled || (index < walked && findings[index].wordFrom <= at)) continue;
      if (at === start) this.findSpelledOut(start, findings);
      else if (at - start >= 3) this.findMisspelling(unbrokenWord(cells, start), findings);
    }
    if (words > 1 && findings.length === first && !this.settled) {
      this.findMisspelling(interruptedWord(cells, this.dictionary, from, to), findings);
    }
  }

  private findMisspelling(word: number[], findings: Finding[]): boolean {
    const finding = this.misspellings.find(word);
    if (finding) findings.push(finding);
    return finding !== undefined;
  }

  private findSpelledOut(from: number, findings: Finding[]): void {
    const word = spelledOutWord(this.cells, from);
    if (!this.findMisspelling(word, findings) && endsInLoneWord(this.cells, word))
      this.findMisspelling(word.slice(0, -1), findings);
  }

  reach(spelling: Spelling, trail: Trail): void {
    const { cells, last } = this;
    const { from, to, liberties } = trail;
    const { entry } = spelling;
    if (this.wanted(entry)) {
      // Within a word that has already matched, only something worse is news.
      const worse = entry.severity === 'severe' && last?.spelling.entry.severity !== 'severe';
      if (!last || to > last.wordTo || worse) this.candidates.add(spelling, trail);
    } else if (!(liberties & (MASKED | SPLIT)) && !cells.joined(from) && !cells.joined(to)) {
      this.settled = to;
      // A mild compound is as mild as it is listed, whatever it is made of: "cockblock".
      if (entry.severity === 'mild') this.candidates.dropShorterThan(to);
    }
  }

  runOut(node: number, liberties: number): void {
    const { cells, lexicon } = this;
    const { from } = this.walk;
    // Only a word's first cell begins something that runs into the next token: not the "t" of "don't".
    const inside =
      cells.joined(from) ||
      followsApostrophe(cells, from) ||
      (cells.readings[from - 1] !== 0 && cells.wordLike(from - 2));
    // Nor does a long or stretched row of guesses, unless it has reached the gap in a phrase.
    const guesswork =
      liberties & (SUBSTITUTED | RESPELLED | MASKED) && (liberties & STRETCHED || cells.length - from > 4);
    const garbled = guesswork && !lexicon.trie.gap(node);
    if ((lexicon.hasOpenStart || !inside) && !garbled) this.continues |= continuations(lexicon.trie, node);
  }

  cross(node: number, at: number): void {
    const { cells, walk } = this;
    if (this.phrase || cells.joined(walk.from) || !(cells.kind[at] & LETTER)) return;
    this.phrase = this.misspellings.find(unbrokenWord(cells, at), node, walk.from);
  }
}
