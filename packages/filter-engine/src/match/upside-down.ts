import type { Cells } from '../text/cells';
import { indexReadings, type Letters } from '../text/readings';
import type { Entry, Spelling } from './lexicon';
import { DRESSED, type Finding } from './trail';
import { ROOT, type Trie } from './trie';

/** Each group is a letter, then what upside-down text writes for it and for its capital, in lower case. */
const TURNED =
  'aɐ∀ bq cɔↄ dpᗡ eǝə fɟⅎ gƃɓᵷ⅁פ hɥh iᴉıi jɾ kʞ⋊ llןʃ⅂ mɯw nun oo pdԁ qb rɹᴚ ss tʇ⊥┴ un∩ vʌλ wʍm xx yʎ⅄ zz';

let turned: Map<number, Letters> | undefined;

/** Reads a word such as "ʞɔnɟ" from either end, since not every generator reverses the order. */
export function findUpsideDown(
  cells: Cells,
  from: number,
  to: number,
  trie: Trie<Spelling>,
  wanted: (entry: Entry) => boolean,
): Finding | undefined {
  turned ??= indexReadings(TURNED);
  const readings = turned;
  let end = from;
  let telling = false;
  for (; end < to && readings.has(cells.key[end]); end++) telling ||= cells.key[end] > 127;
  if (!telling || end - from < 3 || cells.joined(end)) return;

  const follow = (node: number, at: number, step: 1 | -1): Spelling | undefined => {
    if (at < from || at === end) return trie.value(node);
    for (let rest = trie.letters(node) & (readings.get(cells.key[at]) as Letters); rest; rest &= rest - 1) {
      const spelling = follow(trie.letterChild(node, rest & -rest), at + step, step);
      if (spelling?.exact && wanted(spelling.entry)) return spelling;
    }
  };
  const spelling = follow(ROOT, end - 1, -1) ?? follow(ROOT, from, 1);
  return (
    spelling && { spelling, layer: 'variant', liberties: DRESSED, from, to: end, wordFrom: from, wordTo: end }
  );
}
