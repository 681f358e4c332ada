import { assemble } from './assemble';
import type { DictionaryData } from './dictionary/dictionary';
import { readListOptions, readSettings } from './options';
import { listPlainSpellings } from './report/plain-spellings';
import { runAtOnce, runStepsAsync } from './steps';
import type { Filter, FilterOptions, ListOptions } from './types';

/** The functions of the package, for one set of English safe words. `index.ts` and `lite.ts` differ in nothing else. */
export const apiOf = (words: DictionaryData) => ({
  createFilter: (options?: FilterOptions): Filter => runAtOnce(assemble(readSettings(options), words)),
  createFilterAsync: async (options?: FilterOptions): Promise<Filter> =>
    runStepsAsync(assemble(readSettings(options), words)),
  plainSpellings: (options?: ListOptions): string[] => listPlainSpellings(readListOptions(options), words),
});
