import { apiOf } from './api';
import { WORDS } from './dictionary/words.generated';

export * from './types';

const api = apiOf(WORDS);

/**
 * Builds a filter. Build it once and keep it: its options are copied and compiled.
 * Throws a `TypeError` on an unknown option or a wrong type, and a `RangeError` past 100,000 entries or an
 * entry of 200 characters.
 * @example
 * const filter = createFilter({ words: ['free nitro'], allow: ['shit happens'] });
 * filter.test('FREE N1TRO'); // true
 */
export const createFilter = api.createFilter;

/**
 * Builds the same filter as `createFilter`, but lets other work run meanwhile. It is for a server that compiles
 * long lists while it answers requests. It rejects where `createFilter` throws.
 * @example const filter = await createFilterAsync({ words: tenThousandEntries });
 */
export const createFilterAsync = api.createFilterAsync;

/**
 * The undisguised spellings of the built-in list, most important first, for a simpler filter such as Discord's
 * AutoMod. Words that some context spares, such as "dick", are left out, since such a filter could not tell.
 * @example plainSpellings({ minSeverity: 'severe' }).slice(0, 1000)
 */
export const plainSpellings = api.plainSpellings;
