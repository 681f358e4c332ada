import type { Lexicon } from './lexicon/lexicon';
import { View } from './markup/view';
import { viewsOf } from './markup/views';
import { Cells } from './normalize/cells';
import type { Prefilter, Suspects } from './prefilter/prefilter';
import type { Candidate } from './rules/candidate';
import { Context, type Setup } from './rules/context';
import type { Rule } from './rules/rule';
import { Matcher } from './search/matcher';
import { Search } from './search/search';

// A scan never calls out to its user, so every filter can share these buffers.
const cells = new Cells();
const search = new Search(cells);

/** A candidate is valid only while it is being handed over, since the next view reuses its cells. */
export interface Listener {
  /** Returns true to end the scan. */
  matched(candidate: Candidate): boolean;
  /** Asking for these searches every token, not only the suspects. */
  spared?: (candidate: Candidate, rule: Rule) => void;
}

/** Takes a text through the stages: markup, prefilter, normalization, search and rules. */
export class Scanner {
  constructor(
    private readonly lexicons: readonly Lexicon[],
    private readonly setup: Setup,
    private readonly prefilter: Prefilter | undefined,
  ) {}

  /** Returns whether the listener ended it. */
  scan(text: string, rules: readonly Rule[], listener: Listener): boolean {
    const prefilter = listener.spared ? undefined : this.prefilter;
    const ended =
      (prefilter?.read(text) ?? true)
        ? viewsOf(text).some((view, index) => {
            if (index > 0 || view.text !== text) prefilter?.read(view.text);
            return this.scanView(view.text, view, rules, listener);
          })
        : this.scanView(text, undefined, rules, listener);
    this.prefilter?.release();
    cells.release();
    return ended;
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

  /** Most texts have no markup and no suspect, and for them nothing is allocated. */
  private scanView(
    text: string,
    view: View | undefined,
    rules: readonly Rule[],
    listener: Listener,
  ): boolean {
    const prefilter = listener.spared ? undefined : this.prefilter;
    let context: Context | undefined;
    for (const lexicon of this.lexicons) {
      const suspects: Suspects = prefilter ? prefilter.suspects(text, lexicon) : [0, text.length];
      if (!suspects) continue;
      context ??= new Context(view ?? new View(text), cells.read(text), this.setup);
      const matcher = new Matcher(context, lexicon, search, rules, listener.spared);
      for (let index = 0, from = 1; index < suspects.length; index += 2) {
        const [start, end] = [suspects[index], suspects[index + 1]];
        while (from < cells.length && cells.start[from] < start) from++;
        let to = from;
        while (to < cells.length && cells.start[to] < end) to++;
        const matches: Candidate[] = [];
        matcher.find(from, to, matches);
        if (matches.some(listener.matched)) return true;
      }
    }
    return false;
  }
}
