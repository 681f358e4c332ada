import type { Dictionary } from '../dictionary/dictionary';
import type { Language } from '../languages/language';
import type { View } from '../markup/view';
import { accentsOf } from '../normalize/accents';
import type { Cells } from '../normalize/cells';
import { ACCENTED } from '../normalize/fold';
import type { Selection } from '../options';
import { eachMatch } from '../pattern';
import type { AllowList } from './allow-list';
import { Syntax } from './syntax';
import { WordBoundaries } from './word-boundaries';

/** Web and mail addresses, and Discord's custom emoji. Every part is bounded or anchored, to stay linear. */
const LINKS =
  /<a?:\w{1,32}:\d{15,20}>|(?:https?:\/\/|\bwww\.)[^\s<>)\]]+|(?<![\w.+-])[\w.+-]{1,64}(?:@[\w-]{1,63}\.[a-z]{2,}|\.(?:com|org|net|edu|gov|io|gg|tv|be|ly|co|uk)\/[^\s<>)\]]*)/gi;

/** What the rules know of a filter. */
export interface Setup {
  dictionary: Dictionary;
  languages: readonly Language[];
  selection: Selection;
  allowList: AllowList | undefined;
}

/** One view of a text, with what the rules work out once for all of it. */
export class Context {
  private links: Uint8Array | undefined = undefined;
  private allowed: Int32Array | undefined = undefined;
  private boundaries: WordBoundaries | undefined = undefined;
  private signs: Syntax | undefined = undefined;
  private kinds: Uint8Array | undefined = undefined;

  constructor(
    readonly view: View,
    readonly cells: Cells,
    readonly setup: Setup,
  ) {}

  isInLink(cell: number): boolean {
    const { text } = this.view;
    if (!this.links) {
      const hasLinks = /[/@<]|www\./i.test(text);
      const links = new Uint8Array(hasLinks ? text.length : 0);
      if (hasLinks) eachMatch(LINKS, text, ({ 0: link, index }) => links.fill(1, index, index + link.length));
      this.links = links;
    }
    return this.links[this.cells.start[cell]] === 1;
  }

  /** How many cells are of one of these kinds, and are not letters of a language. None is English. */
  countForeignLetters(from: number, to: number, kinds: number, language: Language | undefined): number {
    const { kind, start, end } = this.cells;
    let count = 0;
    for (let at = from; at < to; at++) {
      if (!(kind[at] & kinds)) continue;
      const typed = language && this.view.text.slice(start[at], end[at]).toLowerCase().normalize();
      if (!typed || !language.pack.letters.includes(typed)) count++;
    }
    return count;
  }

  accentsIn(from: number, to: number): string {
    const { cells, view } = this;
    if (cells.ascii || cells.count(from, to, ACCENTED) === 0) return '';
    return accentsOf(view.text.slice(cells.start[from], cells.end[to - 1]));
  }

  /** Whether a word begins at a cell, in a script that has no spaces to show it. */
  beginsUnspacedWord(cell: number): boolean {
    this.boundaries ??= new WordBoundaries(this.view.text);
    return this.boundaries.has(this.cells.start[cell]);
  }

  get syntax(): Syntax {
    this.signs ??= new Syntax(this.view.text);
    return this.signs;
  }

  /** For `sentence.ts` to note the kind of the word that begins at each cell. */
  get wordKinds(): Uint8Array {
    this.kinds ??= new Uint8Array(this.cells.length);
    return this.kinds;
  }

  /** Whether one entry of the allow list covers the cells `from` to `to`. */
  isAllowed(from: number, to: number): boolean {
    this.allowed ??= this.setup.allowList?.cover(this.cells, this.view.text);
    return this.allowed !== undefined && this.allowed[from] >= to;
  }
}
