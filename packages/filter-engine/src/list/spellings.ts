import { entryOf, type Spelling, spellingOf } from '../lexicon/lexicon';
import { UNMISTAKABLE_ENTRY } from '../thresholds';
import { harm } from './harm';
import { backwards, endingsByEar, expand, inflect, otherConsonants, withoutC } from './inflect';
import { insults } from './insults';
import { FIXED, type Group, NOUN, otherStems } from './root';
import { sexual } from './sexual';
import { slurs } from './slurs';
import { swearing } from './swearing';

/** In order of rank. */
export const groups = (): Group[] => [...swearing(), ...insults(), ...slurs(), ...sexual(), ...harm()];

export const builtInSpellings = (): Spelling[] => spellingsOf(groups());

/** English roots, multiplied out. */
export function spellingsOf(list: Group[]): Spelling[] {
  const spellings: Spelling[] = [];
  let rank = 0;
  for (const group of list) {
    for (const root of group.roots) {
      const stems = expand(root.pattern);
      const entry = entryOf(inflect(stems[0], root.endings[0]), root, group, rank++);
      const { severity, oftenDisguised } = entry;
      const push = (key: string, exact: boolean, maskable: boolean) =>
        spellings.push(spellingOf(entry, key, exact, maskable));
      const add = (key: string, exact: boolean) => {
        push(key, exact, exact);
        if (severity === 'mild' || (!oftenDisguised && key.length < UNMISTAKABLE_ENTRY)) return;
        const byEar = endingsByEar(key);
        for (const alike of byEar) push(alike, false, exact);
        if (!exact) return;
        for (const alike of [key, ...byEar].flatMap(withoutC)) push(alike, false, false);
        if (oftenDisguised)
          for (const alike of otherConsonants(key, root.compounds === 'anywhere')) push(alike, false, false);
      };
      for (const stem of stems) for (const ending of root.endings) add(inflect(stem, ending), true);
      if (root.compounds === 'anywhere')
        for (const key of backwards(entry.word)) for (const ending of NOUN) push(key + ending, false, false);
      for (const other of otherStems(root)) {
        const stem = other.replace('+', '');
        // A phrase takes no plural, or "foc u" would spell "focus".
        const plain = stem.includes(' ') ? FIXED : NOUN;
        // No letter is doubled here: the matcher sees through that, so "fuker" stands for "fukker" too.
        for (const ending of stem === other ? plain : root.endings) {
          add(ending === 's' ? inflect(stem, ending) : stem + ending, false);
        }
      }
    }
  }
  return spellings;
}
