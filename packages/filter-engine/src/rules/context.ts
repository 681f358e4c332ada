import type { Dictionary } from '../dictionary/dictionary';
import type { Language } from '../languages/language';
import type { View } from '../markup/view';
import type { Cells } from '../normalize/cells';
import type { Selection } from '../options';
import { eachMatch } from '../pattern';
import type { AllowList } from './allow-list';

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

  /** Whether one entry of the allow list covers the cells `from` to `to`. */
  isAllowed(from: number, to: number): boolean {
    this.allowed ??= this.setup.allowList?.cover(this.cells);
    return this.allowed !== undefined && this.allowed[from] >= to;
  }
}
