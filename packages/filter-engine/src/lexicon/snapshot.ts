import { builtInSpellings } from '../list/spellings';
import { runSteps } from '../steps';
import { buildLexicon, type Entry, type Spelling } from './lexicon';

/** The built-in list, multiplied out and sorted. */
export interface Snapshot {
  /** In order of rank. */
  entries: [
    word: string,
    severity: Entry['severity'],
    category: Entry['category'],
    oftenDisguised: boolean,
    compounds: number,
  ][];
  /** The spellings, with commas between them. */
  keys: string;
  /** For each spelling, four times its entry's rank, plus two if it is maskable and one if it is exact. */
  links: number[];
}

/** The package's build replaces this module with the result, because making it is a quarter of a cold start. */
export function snapshot(): Snapshot {
  const all = builtInSpellings();
  const entries = [...new Set(all.map(({ entry }) => entry))];
  const spellings = runSteps(buildLexicon(all)).trie.values.slice(1) as Spelling[];
  return {
    entries: entries.map(({ word, severity, category, oftenDisguised, compounds }) => [
      word,
      severity,
      category,
      oftenDisguised,
      compounds,
    ]),
    keys: spellings.map(({ key }) => key).join(),
    links: spellings.map(
      ({ entry, exact, maskable }) => 4 * entry.rank + 2 * Number(maskable) + Number(exact),
    ),
  };
}
