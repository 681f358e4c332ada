import type { Cells } from '../text/cells';
import { LETTER } from '../text/fold';
import { ALL_LETTERS, DIGRAPHS, isLatin, type Letters, letterBit } from '../text/readings';
import { OPENINGS } from './summary';
import { ROOT, type Trie } from './trie';

const A = 97;
const WORKED_OUT = 1 << 26;

/** Which three plain letters could begin an entry under any reading. Most cannot, and so need no walk. */
export class Starts {
  /** For each pair of letters, the third letters. A pair is worked out when it is first met. */
  private thirds: Int32Array | undefined = undefined;

  constructor(private readonly trie: Trie<unknown>) {}

  rulesOut({ key, kind }: Cells, at: number): boolean {
    const plain = (kind[at] | kind[at + 1] | kind[at + 2]) === LETTER;
    return plain && !this.admits(key[at], key[at + 1], key[at + 2]);
  }

  /** True also of anything but a to z. */
  admits(first: number, second: number, third: number): boolean {
    if (!isLatin(first) || !isLatin(second) || !isLatin(third)) return true;
    this.thirds ??= new Int32Array(26 * 26);
    const pair = (first - A) * 26 + second - A;
    this.thirds[pair] ||= this.workOut(first, second) | WORKED_OUT;
    return (this.thirds[pair] & (1 << (third - A))) !== 0;
  }

  private workOut(first: number, second: number): Letters {
    const { trie } = this;
    let thirds = 0;
    for (const [keys] of DIGRAPHS) {
      if (keys.charCodeAt(0) === first && keys.charCodeAt(1) === second) return ALL_LETTERS;
      if (keys.charCodeAt(0) === second) thirds |= letterBit(keys.charCodeAt(1));
    }
    const afterFirst = this.read(ROOT, first);
    const afterSecond = afterFirst.flatMap((node) => this.read(node, second));
    if ([...afterFirst, ...afterSecond].some((node) => trie.value(node) !== undefined)) return ALL_LETTERS;
    let onward = 0;
    for (const node of afterSecond) {
      const gap = trie.gap(node);
      onward |= letterBit(trie.key(node)) | trie.letters(node) | (gap ? trie.letters(gap) : 0);
    }
    for (let third = A; third < A + 26; third++) if (OPENINGS[third] & onward) thirds |= letterBit(third);
    return thirds;
  }

  /** Where a letter may lead: down, down across a phrase's gap, or nowhere if it stretches the last one. */
  private read(node: number, code: number): number[] {
    const { trie } = this;
    const gap = trie.gap(node);
    const reached = OPENINGS[code] & letterBit(trie.key(node)) ? [node] : [];
    for (const from of gap ? [node, gap] : [node]) {
      for (let rest = trie.letters(from) & OPENINGS[code]; rest !== 0; rest &= rest - 1)
        reached.push(trie.letterChild(from, rest & -rest));
    }
    return reached;
  }
}
