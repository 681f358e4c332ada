import { eachMatch } from '../pattern';
import { CODE_REACH } from '../thresholds';

/** A link is read first, so that it counts for nothing. */
const SIGNS = new RegExp(
  [
    String.raw`(https?:\S*|www\.\S*)`,
    // A call, an index, a member or a file's extension.
    String.raw`\w[([](?!s\))|[a-z\d)\]]\.[a-z_]{2}`,
    // An option, a path, a name with underscores, and an address or a time.
    String.raw`\s--?[a-z]|[\w.~]/\w{1,32}[/.]|[a-z\d]_[a-z\d]|0x[\da-f]|\w::?\w`,
    // An assignment or a comparison, and a sum.
    String.raw`[\w)\]] ?[=!<>+:*-]?==? ?[\w"'[{(@$-]|\w\*\*\w| [*+] \w`,
    // An arrow, a block, the end of a statement, and a variable.
    String.raw`[-=]> |[{}]|[)\]][:;,]|\$[a-z_]`,
    // A column.
    String.raw`[\w%](?: {2,16}|\t)(?=\w)`,
  ].join('|'),
  'gi',
);

/** Where a text has the signs of code or of a log. */
export class Syntax {
  /** How many signs have ended before each offset, and how many have begun. */
  private readonly ended: Uint32Array;
  private readonly begun: Uint32Array;

  constructor(private readonly text: string) {
    this.ended = new Uint32Array(text.length + 1);
    this.begun = new Uint32Array(text.length + 1);
    eachMatch(SIGNS, text, ({ 0: sign, 1: link, index }) => {
      if (link) return;
      this.begun[index + 1]++;
      this.ended[index + sign.length]++;
    });
    for (let at = 1; at <= text.length; at++) {
      this.begun[at] += this.begun[at - 1];
      this.ended[at] += this.ended[at - 1];
    }
  }

  /** How many lie near a stretch on the same line. Those within it are not counted, since they may be its disguise. */
  signsAround(start: number, end: number): number {
    const { text, begun, ended } = this;
    let from = start;
    let to = end;
    while (from > 0 && start - from < CODE_REACH && text[from - 1] !== '\n') from--;
    while (to < text.length && to - end < CODE_REACH && text[to] !== '\n') to++;
    return begun[start] - begun[from] + ended[to] - ended[end];
  }
}
