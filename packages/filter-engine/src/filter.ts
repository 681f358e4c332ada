import { assemble } from './assemble';
import { Dictionary } from './dictionary/dictionary';
import { WORDS } from './dictionary/words.generated';
import { isSelected } from './lexicon/lexicon';
import { dependsOnContext } from './list/contexts';
import { builtInSpellings } from './list/spellings';
import { readSelection, readSettings } from './options';
import { runSteps, runStepsAsync } from './steps';
import type { Filter, FilterOptions, ListOptions } from './types';

let dictionary: Dictionary | undefined;

function build(options: FilterOptions | undefined) {
  dictionary ??= new Dictionary(WORDS);
  return assemble(readSettings(options), dictionary);
}

/**
 * Builds a filter. Build it once and keep it: its options are copied and compiled.
 * Throws a `TypeError` on an unknown option or a wrong type, and a `RangeError` past 100,000 entries or an
 * entry of 200 characters.
 * @example
 * const filter = createFilter({ words: ['free nitro'], allow: ['shit happens'] });
 * filter.test('FREE N1TRO'); // true
 */
export function createFilter(options?: FilterOptions): Filter {
  return runSteps(build(options));
}

/**
 * Builds the same filter as `createFilter`, but lets other work run meanwhile. It is for a server that compiles
 * long lists while it answers requests. It rejects where `createFilter` throws.
 * @example const filter = await createFilterAsync({ words: tenThousandEntries });
 */
export async function createFilterAsync(options?: FilterOptions): Promise<Filter> {
  return runStepsAsync(build(options));
}

/**
 * The undisguised spellings of the built-in list, most important first, for a simpler filter such as Discord's
 * AutoMod. Words that some context spares, such as "dick", are left out, since such a filter could not tell.
 * @example plainSpellings({ minSeverity: 'severe' }).slice(0, 1000)
 */
export function plainSpellings(options?: ListOptions): string[] {
  const selection = readSelection(options);
  const spellings = builtInSpellings()
    .filter(({ entry, exact }) => exact && isSelected(entry, selection) && !dependsOnContext(entry))
    .map(({ key, entry }) => ({ key, tier: entry.oftenDisguised ? 0 : key === entry.word ? 1 : 2 }))
    .sort((a, b) => a.tier - b.tier);
  return [...new Set(spellings.map(({ key }) => key))];
}
