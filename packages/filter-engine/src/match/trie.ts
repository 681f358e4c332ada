import { isLatin, type Letters } from '../text/readings';

export const ROOT = 0;
/** The edge between the words of a phrase. */
export const GAP = 32;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A read-only trie over code points, in flat arrays with each node's children side by side. */
export class Trie<Value> {
  /** The code point that leads to each node. */
  readonly key: Int32Array;
  /** Which of a to z lead out of each node. */
  readonly letters: Int32Array;
  /** The children of a node run from `first[node]` to `first[node + 1]`, with a to z from `firstLetter[node]`. */
  readonly first: Int32Array;
  private readonly firstLetter: Int32Array;
  private readonly slot: Int32Array;
  private readonly values: (Value | undefined)[] = [undefined];

  constructor(entries: ReadonlyMap<string, Value>) {
    const words = [...entries.keys()].sort();
    // Nodes are laid out level by level. Each covers a range of the sorted words, which share its prefix.
    const [key, from, to, depth] = [[0], [0], [words.length], [0]];
    const [letters, first, firstLetter, slot]: number[][] = [[], [], [], []];
    for (let node = 0; node < key.length; node++) {
      const offset = depth[node];
      const end = to[node];
      let at = from[node];
      slot.push(at < end && words[at].length === offset ? this.values.push(entries.get(words[at++])) - 1 : 0);
      first.push(key.length);
      firstLetter.push(0);
      letters.push(0);
      while (at < end) {
        const code = words[at].codePointAt(offset) as number;
        if (isLatin(code)) {
          firstLetter[node] ||= key.length;
          letters[node] |= 1 << (code - 97);
        }
        key.push(code);
        depth.push(offset + (code > 0xffff ? 2 : 1));
        from.push(at);
        while (at < end && words[at].codePointAt(offset) === code) at++;
        to.push(at);
      }
    }
    first.push(key.length);
    this.key = new Int32Array(key);
    this.letters = new Int32Array(letters);
    this.first = new Int32Array(first);
    this.firstLetter = new Int32Array(firstLetter);
    this.slot = new Int32Array(slot);
  }

  value(node: number): Value | undefined {
    return this.values[this.slot[node]];
  }

  /** The child for one letter, which must be among `letters[node]`. */
  letterChild(node: number, letter: Letters): number {
    return this.firstLetter[node] + countBits(this.letters[node] & (letter - 1));
  }

  /** The child for a code point, or `ROOT` if there is none. */
  child(node: number, code: number): number {
    if (isLatin(code)) {
      const letter = 1 << (code - 97);
      return this.letters[node] & letter ? this.letterChild(node, letter) : ROOT;
    }
    const order = sortOrder(code);
    for (let low = this.first[node], high = this.first[node + 1]; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.key[middle] === code) return middle;
      if (sortOrder(this.key[middle]) < order) low = middle + 1;
      else high = middle;
    }
    return ROOT;
  }

  /** The child across a phrase's gap. A space sorts first, so it takes no search. */
  gap(node: number): number {
    const child = this.first[node];
    return child < this.first[node + 1] && this.key[child] === GAP ? child : ROOT;
  }

  /** Whether anything but a to z and a gap leads out of the node. */
  hasOtherChildren(node: number): boolean {
    return this.first[node + 1] - this.first[node] > countBits(this.letters[node]) + (this.gap(node) ? 1 : 0);
  }
}

/** Strings sort by UTF-16 unit, which puts U+E000 to U+FFFF after the code points above them. */
const sortOrder = (code: number) => (code >= 0xe000 && code <= 0xffff ? code + 0x110000 : code);
