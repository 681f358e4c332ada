import type { Lexicon } from './lexicon/lexicon';
import { View } from './markup/view';
import { viewsOf } from './markup/views';
import { Cells } from './normalize/cells';
import type { Prefilter, Suspects } from './prefilter/prefilter';
import { Context, type Setup } from './rules/context';
import type { Rule } from './rules/rule';
import { type Listener, Matcher } from './search/matcher';
import { Search } from './search/search';

// A scan never calls out to its user, so every filter can share these buffers.
const cells = new Cells();
const search = new Search(cells);
const AS_TYPED: (View | undefined)[] = [undefined];

/** Takes a text through the stages: markup, prefilter, normalization, search and rules. */
export class Scanner {
  constructor(
    private readonly lexicons: readonly Lexicon[],
    private readonly setup: Setup,
    private readonly prefilter: Prefilter | undefined,
  ) {}

  /**
   * Returns whether the listener ended it. `extra` is one more way to read the text. Most texts have no markup and
   * no suspect, and allocate nothing.
   */
  scan(text: string, rules: readonly Rule[], listener: Listener, extra?: View): boolean {
    const prefilter = listener.spared ? undefined : this.prefilter;
    let views = (prefilter?.read(text) ?? true) ? viewsOf(text) : AS_TYPED;
    if (extra && extra.text !== text) views = [...views, extra];
    let ended = false;
    for (let index = 0; index < views.length && !ended; index++) {
      const view = views[index];
      const seen = view?.text ?? text;
      if (index > 0 || seen !== text) prefilter?.read(seen);
      let context: Context | undefined;
      for (const lexicon of this.lexicons) {
        const suspects: Suspects = prefilter ? prefilter.suspects(seen, lexicon) : [0, seen.length];
        if (!suspects || ended) continue;
        context ??= new Context(view ?? new View(text), cells.read(seen), this.setup);
        ended = new Matcher(context, lexicon, search, rules, listener).findIn(suspects);
      }
    }
    prefilter?.release();
    cells.release();
    return ended;
  }

  /** Where the first token begins that the prefilter cannot clear, or else the text's length. Markup is not read. */
  firstSuspect(text: string): number {
    const { prefilter } = this;
    if (!prefilter) return 0;
    prefilter.read(text);
    return Math.min(
      text.length,
      ...this.lexicons.map((lexicon) => prefilter.suspects(text, lexicon)?.[0] ?? text.length),
    );
  }

  /** Whether one entry of the allow list covers a stretch of what was typed. */
  allows(text: string, start: number, end: number): boolean {
    const allowed = viewsOf(text).some((view) => {
      cells.read(view.text);
      let from = 1;
      while (from < cells.length && view.typed(cells.end[from] - 1)[1] <= start) from++;
      let to = from;
      while (to < cells.length && view.typed(cells.start[to])[0] < end) to++;
      return to > from && new Context(view, cells, this.setup).isAllowed(from, to);
    });
    cells.release();
    return allowed;
  }
}
