import { type Partners, partnersOf } from '../list/partners';
import { foldEntry } from '../normalize/cells';
import type { LookAlikes } from '../normalize/look-alikes';
import type { Pack } from './pack';

/** A pack, ready for the rules to use. */
export interface Language {
  pack: Pack;
  partners: Partners;
  lookAlikes: LookAlikes;
}

export function lookAlikesOf(packs: readonly Pack[]): LookAlikes {
  const readings = new Map<number, number[]>();
  for (const group of packs.flatMap(({ lookAlikes }) => lookAlikes?.split(' ') ?? [])) {
    const [letter, ...typed] = Array.from(group, (character) => character.codePointAt(0) as number);
    for (const code of typed) readings.set(code, [...new Set(readings.get(code)).add(letter)]);
  }
  return readings;
}

const listOf = (words: string) => words.trim().split(/\s+/).map(foldEntry);

export const languageOf = (pack: Pack): Language => ({
  pack,
  partners: partnersOf(listOf(pack.partners.before), listOf(pack.partners.after)),
  lookAlikes: lookAlikesOf([pack]),
});
