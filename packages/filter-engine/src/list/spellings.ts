import { Compounds, type Entry, type Spelling, spellingOf } from '../lexicon/lexicon';
import { LONG_ENTRY, UNMISTAKABLE_ENTRY } from '../thresholds';
import { SEVERITIES } from '../types';
import { harm } from './harm';
import { endingsByEar, expand, inflect, otherConsonants, patterns, withoutC } from './inflect';
import { insults } from './insults';
import { type Group, NOUN, type Root } from './root';
import { sexual } from './sexual';
import { slurs } from './slurs';
import { swearing } from './swearing';

/** In order of rank. */
export const groups = (): Group[] => [...swearing(), ...insults(), ...slurs(), ...sexual(), ...harm()];

export const otherStems = ({ also = '' }: Root): string[] =>
  patterns(also).flatMap((pattern) => expand(pattern));

export function builtInSpellings(): Spelling[] {
  const spellings: Spelling[] = [];
  let rank = 0;
  for (const { category, severity, roots } of groups()) {
    for (const root of roots) {
      const stems = expand(root.pattern);
      const word = inflect(stems[0], root.endings[0]);
      const { oftenDisguised = false, compounds = word.length < LONG_ENTRY ? 'none' : 'partners' } = root;
      const entry: Entry = {
        word,
        severity,
        category,
        level: SEVERITIES.indexOf(severity),
        rank: rank++,
        oftenDisguised,
        compounds: Compounds[compounds],
        openStart: false,
        openEnd: false,
      };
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
          for (const alike of otherConsonants(key, compounds === 'anywhere')) push(alike, false, false);
      };
      for (const stem of stems) for (const ending of root.endings) add(inflect(stem, ending), true);
      for (const other of otherStems(root)) {
        const stem = other.replace('+', '');
        // No letter is doubled here: the matcher sees through that, so "fuker" stands for "fukker" too.
        for (const ending of stem === other ? NOUN : root.endings) {
          add(ending === 's' ? inflect(stem, ending) : stem + ending, false);
        }
      }
    }
  }
  return spellings;
}
