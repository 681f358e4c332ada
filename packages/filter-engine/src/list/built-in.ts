import { type Entry, Glue, type Spelling } from '../match/lexicon';
import { type Category, SEVERITIES, type Severity } from '../types';
import { harm } from './harm';
import { besideC, expand, inflect, patterns, soundAlikes } from './inflect';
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
      const { prime = false, glue = word.length > 5 ? 'partners' : 'none' } = root;
      const entry: Entry = {
        word,
        severity,
        category,
        rank: rank++,
        prime,
        glue: Glue[glue],
        openStart: false,
        openEnd: false,
      };
      // Only the unmistakable words take "v": "divk" and "covk" are names in code.
      const slips = glue === 'anywhere' ? 'xv' : 'x';
      const add = (key: string, exact: boolean) => {
        spellings.push({ key, entry, exact, other: undefined });
        if (severity === 'mild' || (!prime && key.length < 7)) return;
        for (const alike of [...soundAlikes(key, exact), ...(prime && exact ? besideC(key, slips) : [])])
          spellings.push({ key: alike, entry, exact: false, other: undefined });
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

export function isSelected(
  { severity, category }: Entry,
  minSeverity: Severity,
  categories: readonly Category[],
): boolean {
  if (category === 'custom') return true;
  return SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(minSeverity) && categories.includes(category);
}
