import { builtInSpellings } from '../list/spellings';
import { runAtOnce } from '../steps';
import { buildLexicon, type Spelling } from './lexicon';

/**
 * The built-in list, multiplied out and sorted. The package's build replaces this module with the result, because
 * making it is a quarter of a cold start.
 */
export function snapshot() {
  const all = builtInSpellings();
  // Before the lexicon is built, which gives a spelling to the entry that has the best claim to it.
  const entries = [...new Set(all.map(({ entry }) => entry))];
  const spellings = runAtOnce(buildLexicon(all)).trie.values.slice(1) as Spelling[];
  return {
    /** In order of rank. */
    entries,
    keys: spellings.map(({ key }) => key),
    /** For each key, four times its entry's rank, plus two if it is maskable and one if it is exact. */
    links: spellings.map(({ entry, exact, maskable }) => 4 * entry.rank + (maskable ? 2 : 0) + Number(exact)),
  };
}
