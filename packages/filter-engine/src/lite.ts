import { apiOf } from './api';
import { LITE_WORDS } from './dictionary/lite-words.generated';

export * from './types';

const api = apiOf(LITE_WORDS);

/**
 * As in the full engine, but of the rarer safe words it knows only those that a built-in entry could reach. So a
 * rare word may be taken for a misspelling of an entry of `words`.
 * @example createFilter().scanName('AnalKing')
 */
export const createFilter = api.createFilter;

/** As `createFilter`, but lets other work run meanwhile. */
export const createFilterAsync = api.createFilterAsync;

/** The undisguised spellings of the built-in list, most important first. */
export const plainSpellings = api.plainSpellings;
