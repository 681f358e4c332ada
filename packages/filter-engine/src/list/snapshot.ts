import { buildLexicon, type Entry, type Spelling } from '../match/lexicon';
import { runSteps } from '../steps';
import { builtInSpellings } from './built-in';

/** The built-in list, multiplied out and sorted. */
export interface Snapshot {
  /** In order of rank. */
  entries: [
    word: string,
    severity: Entry['severity'],
    category: Entry['category'],
    prime: boolean,
    glue: number,
  ][];
  /** The spellings, with commas between them. */
  keys: string;
  /** For each spelling, twice its entry's rank, plus one if it is exact. */
  links: number[];
}

/** The package's build replaces this module with the result, because making it is a quarter of a cold start. */
export function snapshot(): Snapshot {
  const all = builtInSpellings();
  const entries = [...new Set(all.map(({ entry }) => entry))];
  const spellings = runSteps(buildLexicon(all)).trie.values.slice(1) as Spelling[];
  return {
    entries: entries.map(({ word, severity, category, prime, glue }) => [
      word,
      severity,
      category,
      prime,
      glue,
    ]),
    keys: spellings.map(({ key }) => key).join(),
    links: spellings.map(({ entry, exact }) => 2 * entry.rank + Number(exact)),
  };
}
