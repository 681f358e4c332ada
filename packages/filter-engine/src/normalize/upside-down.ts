import { LETTER, STYLED } from './fold';
import { indexReadings, type Letters } from './look-alikes';

/** Each group is a letter, then what upside-down text writes for it and for its capital, in lower case. */
const TURNED =
  'aɐ∀ bq cɔↄ dpᗡ eǝə fɟⅎ gƃɓᵷ⅁פ hɥh iᴉıi jɾ kʞ⋊ llןʃ⅂ mɯw nun oo pdԁ qb rɹᴚ ss tʇ⊥┴ un∩ vʌλ wʍm xx yʎ⅄ zz';
/** Those of them that no widely written language uses. */
const TELLTALES = new Set([...'ɐ∀ɔↄǝɟⅎƃᵷ⅁ɥᴉʞ⋊ɯɹᴚʇ⊥┴∩ʌʍʎ⅄'].map((letter) => letter.charCodeAt(0)));

/** The parts of `Cells` that it reads and changes. */
type CellArrays = Record<'key' | 'kind' | 'readings' | 'fits', Int32Array> & { length: number };

let turned: Map<number, Letters> | undefined;

/** Lets a word such as "ʞɔnɟ" be read from either end, since not every generator reverses the order. */
export function readUpsideDown({ key, kind, readings, fits, length }: CellArrays): void {
  let first = 1;
  while (first < length && !(key[first] > 127 && TELLTALES.has(key[first]))) first++;
  if (first === length) return;
  turned ??= indexReadings(TURNED);
  for (let from = 1, to = 1; from < length; from = ++to) {
    let isTurned = false;
    for (; turned.has(key[to]); to++) isTurned ||= key[to] > 127 && TELLTALES.has(key[to]);
    if (!isTurned || (kind[from - 1] | kind[to]) & LETTER) continue;
    for (let at = from; at < to; at++) {
      readings[at] |= (turned.get(key[at]) as Letters) | (turned.get(key[from + to - 1 - at]) as Letters);
      fits[at] |= readings[at];
      kind[at] = LETTER | STYLED;
    }
  }
}
