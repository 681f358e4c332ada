import type { Cells } from '../text/cells';
import { isLatin, letterBit } from '../text/readings';
import { ROOT, type Trie } from './trie';

export type Edit = 'swap' | 'add' | 'append' | 'drop' | 'replace';

const LONGEST = 64;
const STEPS_PER_FIND = 8;
// The word being searched for. Past its end, both are zero.
const keys = new Int32Array(LONGEST + 2);
const letters = new Int32Array(LONGEST + 2);

/** Finds the words of a trie that lie one edit from a typed word. The first letter may be swapped but not lost. */
export class EditSearch<Value> {
  private length = 0;
  private steps = 0;
  private mayReplace = false;

  constructor(
    private readonly cells: Cells,
    private readonly trie: Trie<Value>,
    private readonly found: (value: Value, edit: Edit) => void,
  ) {}

  /** `word` lists up to 64 cells to read, and `node` is where in the trie to begin. */
  run(word: readonly number[], node: number, mayReplace: boolean, steps: number): void {
    const { length } = word;
    for (let index = 0; index < length; index++) {
      const key = this.cells.key[word[index]];
      // An edit is guess enough, so a plain letter is only itself.
      keys[index] = isLatin(key) ? 0 : key;
      letters[index] = isLatin(key) ? letterBit(key) : this.cells.readings[word[index]];
    }
    keys[length] = letters[length] = 0;
    this.length = length;
    this.steps = steps;
    this.mayReplace = mayReplace;
    if (length > 1) this.swap(node, 0);
    this.read(node, 0, 1, undefined);
  }

  /** Steps down by the letter at `index`, to go on from the letter at `next`. */
  private read(node: number, index: number, next: number, edit: Edit | undefined): void {
    const { trie } = this;
    for (let rest = trie.letters(node) & letters[index]; rest !== 0; rest &= rest - 1) {
      this.visit(trie.letterChild(node, rest & -rest), next, edit);
    }
    const other = keys[index] === 0 ? ROOT : trie.child(node, keys[index]);
    if (other !== ROOT) this.visit(other, next, edit);
  }

  private swap(node: number, index: number): void {
    const { trie } = this;
    if (keys[index] === keys[index + 1] && letters[index] === letters[index + 1]) return;
    for (let rest = trie.letters(node) & letters[index + 1]; rest !== 0; rest &= rest - 1) {
      this.read(trie.letterChild(node, rest & -rest), index, index + 2, 'swap');
    }
    const other = keys[index + 1] === 0 ? ROOT : trie.child(node, keys[index + 1]);
    if (other !== ROOT) this.read(other, index, index + 2, 'swap');
  }

  private visit(node: number, index: number, edit: Edit | undefined): void {
    if (--this.steps < 0) return;
    const { trie } = this;
    const left = this.length - index;
    // Swaps come first: they are cheap, and the likeliest to be meant.
    if (!edit && left > 1) this.swap(node, index);
    if (left > 0) {
      this.read(node, index, index + 1, edit);
      const gap = trie.gap(node);
      if (gap !== ROOT) this.visit(gap, index, edit);
    } else if (edit) {
      const value = trie.value(node);
      if (value === undefined) return;
      this.steps -= STEPS_PER_FIND;
      this.found(value, edit);
    }
    if (edit) return;

    if (left > 0) this.visit(node, index + 1, left > 1 ? 'add' : 'append');
    for (let count = trie.childCount(node); count > 0 && this.steps > 0; count--) {
      const child = trie.nthChild(node, count - 1);
      if (this.mayRead(child, index)) this.visit(child, index, 'drop');
      if (left > 0 && this.mayReplace && this.mayRead(child, index + 1))
        this.visit(child, index + 1, 'replace');
    }
  }

  private mayRead(node: number, index: number): boolean {
    const { trie } = this;
    if (index === this.length || (trie.letters(node) & letters[index]) !== 0) return true;
    return (keys[index] !== 0 && trie.child(node, keys[index]) !== ROOT) || trie.gap(node) !== ROOT;
  }
}
