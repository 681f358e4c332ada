/** Replaces `text.slice(from, to)`. */
export interface Replacement {
  from: number;
  to: number;
  text: string;
}

/** One way to read a text, with the way back to what was typed. */
export class View {
  readonly text: string;
  /** Where each unit begins and ends in what was typed. Undefined if nothing was replaced. */
  private readonly starts: Int32Array | undefined = undefined;
  private readonly ends: Int32Array | undefined = undefined;

  /**
   * `replacements` are in order, and none is longer than what it replaces. `hidden` marks the typed characters
   * that this view keeps although a reader would not see them.
   */
  constructor(
    typed: string,
    replacements: readonly Replacement[] = [],
    private readonly hidden: Uint8Array | undefined = undefined,
  ) {
    this.text = typed;
    if (replacements.length === 0) return;
    const [starts, ends] = [new Int32Array(typed.length), new Int32Array(typed.length)];
    let [text, length, position] = ['', 0, 0];
    for (const replacement of [...replacements, { from: typed.length, to: typed.length, text: '' }]) {
      text += typed.slice(position, replacement.from) + replacement.text;
      for (; position < replacement.from; position++, length++) {
        starts[length] = position;
        ends[length] = position + 1;
      }
      for (; length < text.length; length++) {
        starts[length] = replacement.from;
        ends[length] = replacement.to;
      }
      position = replacement.to;
    }
    [this.text, this.starts, this.ends] = [text, starts, ends];
  }

  get keepsMarkup(): boolean {
    return this.hidden !== undefined;
  }

  typedStart(start: number): number {
    return this.starts ? this.starts[start] : start;
  }

  typedEnd(end: number): number {
    return this.ends ? this.ends[end - 1] : end;
  }

  /** How many units of a stretch of this view a reader would not see. */
  countHidden(start: number, end: number): number {
    let count = 0;
    for (let at = start; this.hidden && at < end; at++) count += this.hidden[this.typedStart(at)];
    return count;
  }
}
