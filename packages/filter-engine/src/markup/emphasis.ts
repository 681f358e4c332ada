import { captureAt, eachMatch, matchesAt } from '../pattern';

interface Run {
  from: number;
  to: number;
  /** Where the word ends in which it lies, if it has letters on both sides. Such a run closes only there. */
  wordEnd: number;
}

const MARKERS = /\*+|_+|~~|\|\||`+/g;
const AT_WORD_START = /(?<=(?:^|[\s("“'[>])[*_~|`]{0,16})/y;
const AT_WORD_END = /[*_~|`]{0,16}(?:$|[\s.,!?)"”':;\]<])/y;
const REST_OF_WORD = /(\S{0,64})/y;

/**
 * The paired markers of Markdown's bold, italics, underline, strike-through, spoilers and code. `skip` marks
 * characters that are part of something else, such as a link.
 */
export function findEmphasis(
  text: string,
  skip: readonly boolean[],
  found: (from: number, to: number) => void,
): void {
  const open: Record<string, Run[]> = { '*': [], _: [], '~': [], '|': [], '`': [] };

  eachMatch(MARKERS, text, ({ 0: marker, index }) => {
    if (skip[index] !== undefined) return;
    const stack = open[marker[0]];
    const run = { from: index, to: index + marker.length, wordEnd: Infinity };
    // Asterisks and underscores are also masks and separators, so their place in a word matters.
    const flanked = marker[0] === '*' || marker[0] === '_';
    const opens = !flanked || !matchesAt(AT_WORD_END, text, run.to);
    const closes = !flanked || !matchesAt(AT_WORD_START, text, run.from);
    const inside = flanked && opens && closes;
    if (inside && marker === '_') return;
    const rest = inside ? captureAt(REST_OF_WORD, text, run.to) : '';

    while (closes && stack.length > 0 && run.from < run.to) {
      const opener = stack[stack.length - 1];
      const width = Math.min(opener.to - opener.from, run.to - run.from);
      const uneven = opener.to - opener.from !== run.to - run.from;
      if (opener.wordEnd < run.from || (opener.wordEnd < Infinity && uneven && !inside)) {
        stack.pop();
        continue;
      }
      // In "**f**k**" the markers at the ends of the word are the pair.
      if (
        inside &&
        (uneven || (opener.wordEnd === Infinity && rest.replace(/[.,!?]+$/, '').endsWith(marker)))
      )
        break;
      found(opener.to - width, opener.to);
      found(run.to - width, run.to);
      opener.to -= width;
      run.to -= width;
      if (opener.from === opener.to) stack.pop();
    }
    if (inside) run.wordEnd = run.to + rest.length;
    if (opens && run.from < run.to) stack.push(run);
  });
}
