/** Replaces `text.slice(from, to)`, which may be empty. */
export interface Replacement {
  from: number;
  to: number;
  text: string;
  /** For a space in a user name, where nothing that was typed shows one. */
  isGuess?: boolean;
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
    const index = this.replacementsBefore(at);
    const next = this.replacements[index];
    if (next && at >= this.ends[index] - next.text.length) return [next.from, next.to];
    const start = index === 0 ? at : at + this.replacements[index - 1].to - this.ends[index - 1];
    return [start, start + 1];
  }

  isGuessedSpace(at: number): boolean {
    const index = this.replacementsBefore(at);
    return this.ends[index] === at + 1 && this.replacements[index].isGuess === true;
  }

  /** How many replacements end at or before an offset of this view. */
  private replacementsBefore(at: number): number {
    let low = 0;
    let high = this.ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] <= at) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
