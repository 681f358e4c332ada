import type { Cells } from '../text/cells';
import { isLatin, letterBit } from '../text/readings';
import { ROOT, type Trie } from './trie';

export type Edit = 'swap' | 'add' | 'append' | 'drop' | 'replace';

/** Finds the words of a trie that lie one edit from a typed word. The first letter may be swapped but not lost. */
export class EditSearch<Value> {
  private word: readonly number[] = [];
  private steps = 0;
  private mayReplace = false;

  constructor(
    private readonly cells: Cells,
    private readonly trie: Trie<Value>,
    private readonly found: (value: Value, edit: Edit) => void,
  ) {}

  /** `word` lists the cells to read, and `node` is where in the trie to begin. */
  run(word: readonly number[], node: number, mayReplace: boolean, steps: number): void {
    this.word = word;
    this.steps = steps;
    this.mayReplace = mayReplace;
    this.unedited(node, 0);
  }

  /** The letters that the cell at `index` may be. An edit is guess enough, so a plain letter is only itself. */
  private letters(index: number): number {
    const at = this.word[index];
    const key = this.cells.key[at];
    return isLatin(key) ? letterBit(key) : this.cells.readings[at];
  }

  private children(node: number, index: number): number[] {
    const { trie } = this;
    const key = this.cells.key[this.word[index]];
    const literal = trie.child(node, key);
    const children = literal ? [literal] : [];
    if (isLatin(key)) return children;
    for (let rest = trie.letters[node] & this.letters(index); rest !== 0; rest &= rest - 1) {
      children.push(trie.letterChild(node, rest & -rest));
    }
    return children;
  }

  private unedited(node: number, index: number): void {
    const { trie } = this;
    const left = this.word.length - index;
    if (--this.steps < 0) return;
    if (left > 1 && this.letters(index) !== (this.letters(index + 1) || -1)) {
      for (const first of this.children(node, index + 1)) {
        for (const second of this.children(first, index)) this.edited(second, index + 2, 'swap');
      }
    }
    if (index > 0) {
      if (left > 0) this.edited(node, index + 1, left > 1 ? 'add' : 'append');
      for (let child = trie.first[node]; child < trie.first[node + 1] && this.steps > 0; child++) {
        this.edited(child, index, 'drop');
        if (left > 0 && this.mayReplace) this.edited(child, index + 1, 'replace');
      }
    }
    if (left > 0) for (const child of this.children(node, index)) this.unedited(child, index + 1);
    const gap = trie.gap(node);
    if (gap && index > 0) this.unedited(gap, index);
  }

  private edited(start: number, from: number, edit: Edit): void {
    const { trie, word, cells } = this;
    let node = start;
    for (let index = from; index < word.length; index++) {
      if (--this.steps < 0) return;
      const gap = trie.gap(node);
      if (gap) this.edited(gap, index, edit);
      const key = cells.key[word[index]];
      if (!isLatin(key)) {
        for (const child of this.children(node, index)) this.edited(child, index + 1, edit);
        return;
      }
      node = trie.child(node, key);
      if (node === ROOT) return;
    }
    const value = trie.value(node);
    if (value !== undefined) this.found(value, edit);
  }
}
