import { isLatin, type Letters, letterBit, OTHER_LETTER } from '../normalize/look-alikes';
import type { Steps } from '../steps';

export const ROOT = 0;
/** The edge between the words of a phrase. */
export const GAP = 32;
/** Beside a to z and `OTHER_LETTER`, these may be among the letters that lead out of a node. */
export const HAS_GAP = 1 << 27;
export const HAS_VALUE = 1 << 28;

// A node is four integers in a row, and is named by the index of the first.
const SIZE = 4;
/** Which of a to z lead out of it. */
const LETTERS = 0;
/** Its first child. The rest follow in order, up to the first child of the next node. */
const FIRST = 1;
/** The code point that leads to it, then how many children come before "a". */
const KEY = 2;
/** Where its value is, and whether a marked value lies at or below it. */
const VALUE = 3;
const MARKED = 1 << 30;
const KEY_BITS = (1 << 21) - 1;
const BEFORE_A_SHIFT = 21;
const NODES_PER_STEP = 8_192;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Strings sort by UTF-16 unit, which puts U+E000 to U+FFFF after the code points above them. */
const sortOrder = (code: number) => (code >= 0xe000 && code <= 0xffff ? code + 0x110000 : code);

/** A read-only trie over code points, in one flat array. */
export class Trie<Value> {
  /** For each of a to z, what may follow it at the start of a word. */
  private readonly secondLetters = new Int32Array(26);

  private constructor(
    private readonly nodes: Int32Array,
    /** The first is undefined, for the nodes that have none. */
    readonly values: (Value | undefined)[],
  ) {
    for (let letter = 0; letter < 26; letter++) {
      const child = this.child(ROOT, 97 + letter);
      if (child !== ROOT) this.secondLetters[letter] = this.letters(child);
    }
  }

  /** The words must be distinct and sorted. */
  static *build<Value>(
    words: string[],
    values: Value[],
    isMarked?: (value: Value) => boolean,
  ): Steps<Trie<Value>> {
    // How many marked words come before each, so that a subtraction tells whether a range holds one.
    const marks = new Int32Array(words.length + 1);
    for (let at = 0; isMarked && at < words.length; at++)
      marks[at + 1] = marks[at] + (isMarked(values[at]) ? 1 : 0);

    const nodes = new Int32Array(words.reduce((count, word) => count + word.length, 2) * SIZE);
    // Nodes are laid out level by level. Until its turn, a node's fields hold its depth and its range of words.
    nodes[VALUE] = words.length;
    let free = SIZE;
    for (let node = ROOT; node < free; node += SIZE) {
      if (node % (NODES_PER_STEP * SIZE) === 0) yield;
      const depth = nodes[node + LETTERS];
      const end = nodes[node + VALUE];
      let at = nodes[node + FIRST];
      let letters = at < end && words[at].length === depth ? HAS_VALUE : 0;
      let key = nodes[node + KEY];
      const marked = marks[end] > marks[at] ? MARKED : 0;
      nodes[node + VALUE] = marked | (letters ? ++at : 0);
      nodes[node + FIRST] = free;
      for (; at < end; free += SIZE) {
        const code = words[at].codePointAt(depth) as number;
        letters |= letterBit(code) || (code === GAP ? HAS_GAP : OTHER_LETTER);
        if (code < 97) key += 1 << BEFORE_A_SHIFT;
        nodes[free + KEY] = code;
        nodes[free + LETTERS] = depth + (code > 0xffff ? 2 : 1);
        nodes[free + FIRST] = at;
        // Most nodes have one child, which takes all their words.
        if (++at < end && words[end - 1].codePointAt(depth) === code) at = end;
        while (at < end && words[at].codePointAt(depth) === code) at++;
        nodes[free + VALUE] = at;
      }
      nodes[node + LETTERS] = letters;
      nodes[node + KEY] = key;
    }
    nodes[free + FIRST] = free;
    return new Trie(nodes.slice(0, free + SIZE), [undefined, ...values]);
  }

  leadsToMarked(node: number): boolean {
    return (this.nodes[node + VALUE] & MARKED) !== 0;
  }

  key(node: number): number {
    return this.nodes[node + KEY] & KEY_BITS;
  }

  letters(node: number): Letters {
    return this.nodes[node + LETTERS];
  }

  /** With the letter that led to it, which a text may repeat. */
  lettersOrRepeat(node: number): Letters {
    return this.letters(node) | (letterBit(this.key(node)) || OTHER_LETTER);
  }

  value(node: number): Value | undefined {
    return this.values[this.nodes[node + VALUE] & ~MARKED];
  }

  /** The child for one letter, which must be among the node's letters. */
  letterChild(node: number, letter: Letters): number {
    const { nodes } = this;
    const before = (nodes[node + KEY] >>> BEFORE_A_SHIFT) + countBits(nodes[node + LETTERS] & (letter - 1));
    return nodes[node + FIRST] + before * SIZE;
  }

  /** The child for a code point, or `ROOT` if there is none. */
  child(node: number, code: number): number {
    if (isLatin(code)) {
      const letter = 1 << (code - 97);
      return this.letters(node) & letter ? this.letterChild(node, letter) : ROOT;
    }
    return this.letters(node) & OTHER_LETTER ? this.search(node, code) : ROOT;
  }

  /** Whether two letters of a to z lead anywhere. One test, which seldom passes, costs less than two steps. */
  mayBeginWith(first: number, second: number): boolean {
    return (this.secondLetters[first - 97] & ((1 << (second - 97)) | HAS_VALUE)) !== 0;
  }

  /** Where a word leads, or `ROOT` if it leaves the trie. */
  follow(word: string): number {
    let node = this.child(ROOT, word.charCodeAt(0));
    for (let at = 1; at < word.length && node !== ROOT; at++) node = this.child(node, word.charCodeAt(at));
    return node;
  }

  /** A bit for each place at which an accepted word that begins at `from` ends. The text has under 32 letters. */
  ends(text: string, from: number, shortest: number, accepts: (value: Value) => boolean): number {
    let ends = 0;
    for (let at = from, node = ROOT; at < text.length; at++) {
      node = this.child(node, text.charCodeAt(at));
      if (node === ROOT) break;
      const value = this.value(node);
      if (value && at + 1 - from >= shortest && accepts(value)) ends |= 2 << at;
    }
    return ends;
  }

  /** The child across a phrase's gap. A space sorts first. */
  gap(node: number): number {
    return this.letters(node) & HAS_GAP ? this.nodes[node + FIRST] : ROOT;
  }

  childCount(node: number): number {
    return (this.nodes[node + SIZE + FIRST] - this.nodes[node + FIRST]) >> 2;
  }

  nthChild(node: number, index: number): number {
    return this.nodes[node + FIRST] + index * SIZE;
  }

  private search(node: number, code: number): number {
    const order = sortOrder(code);
    for (let low = 0, high = this.childCount(node); low < high; ) {
      const middle = (low + high) >>> 1;
      const child = this.nthChild(node, middle);
      if (this.key(child) === code) return child;
      if (sortOrder(this.key(child)) < order) low = middle + 1;
      else high = middle;
    }
    return ROOT;
  }
}
