/** `Intl.Segmenter` is slow, so a text is divided a stretch at a time, and only where something matched. */
const STRETCH = 128;
/** Enough text on either side of a stretch that the words at its ends are whole. */
const MARGIN = 16;

let segmenter: Intl.Segmenter | undefined;

// What is known of an offset.
const UNKNOWN = 0;
const BOUNDARY = 1;
const INSIDE = 2;

/** Where words begin in Japanese, Chinese or Thai, by the dictionaries that come with JavaScript. */
export class WordBoundaries {
  private readonly known: Uint8Array;
  private from = -1;
  private segments: Intl.Segments | undefined = undefined;

  constructor(private readonly text: string) {
    this.known = new Uint8Array(text.length + 1);
  }

  has(offset: number): boolean {
    if (this.known[offset] === UNKNOWN) this.readWordAt(offset);
    return this.known[offset] === BOUNDARY;
  }

  private readWordAt(offset: number): void {
    const stretch = offset - (offset % STRETCH);
    const from = Math.max(0, stretch - MARGIN);
    if (from !== this.from) {
      segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
      this.segments = segmenter.segment(this.text.slice(from, stretch + STRETCH + MARGIN));
      this.from = from;
    }
    const word = this.segments?.containing(offset - from);
    if (!word) return;
    const start = from + word.index;
    const end = start + word.segment.length;
    // In the margins, a word may have been cut short.
    for (let at = Math.max(start, stretch); at <= end && at < stretch + STRETCH; at++)
      this.known[at] = at === start || at === end ? BOUNDARY : INSIDE;
  }
}
