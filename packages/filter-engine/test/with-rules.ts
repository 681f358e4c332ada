import { assemble } from '../src/assemble';
import { WORDS } from '../src/dictionary/words.generated';
import { readSettings } from '../src/options';
import type { Rule } from '../src/rules/rule';
import { runAtOnce } from '../src/steps';
import type { FilterOptions } from '../src/types';

/** A filter with these rules in place of the table, and so without the prefilter. */
export const filterWithRules = (rules: readonly Rule[], options?: FilterOptions) =>
  runAtOnce(assemble(readSettings(options), WORDS, rules));
