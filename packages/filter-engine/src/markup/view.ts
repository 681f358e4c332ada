/** Replaces `text.slice(from, to)`, which may be empty. */
export interface Replacement {
  from: number;
  to: number;
  text: string;
}

/** One way to read a text, with the way back to what was typed. */
export class View {
  readonly text: string = '';
  /** Where each replacement ends in this view. */
  private readonly ends: number[] = [];

  /** `replacements` are in order. `hidden` marks the typed characters that it keeps although a reader would not see them. */
  constructor(
    typed: string,
    private readonly replacements: readonly Replacement[] = [],
    readonly hidden: readonly boolean[] | undefined = undefined,
  ) {
    let position = 0;
    for (const { from, to, text } of replacements) {
      this.text += typed.slice(position, from) + text;
      this.ends.push(this.text.length);
      position = to;
    }
    this.text += typed.slice(position);
  }

  /** Where the unit at an offset of this view begins and ends in what was typed. */
  typed(at: number): [start: number, end: number] {
    let [low, high] = [0, this.ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] <= at) low = middle + 1;
      else high = middle;
    }
    const next = this.replacements[low];
    if (next && at >= this.ends[low] - next.text.length) return [next.from, next.to];
    const start = low === 0 ? at : at + this.replacements[low - 1].to - this.ends[low - 1];
    return [start, start + 1];
  }
}
