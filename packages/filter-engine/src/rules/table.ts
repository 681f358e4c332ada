import { LANGUAGES } from './languages';
import { MEANING } from './meaning';
import { NAMES } from './names';
import { NOTATION } from './notation';
import { OPTIONS } from './options';
import type { Rule, Rules } from './rule';
import { SEPARATORS } from './separators';
import { SPELLING } from './spelling';
import { WORDS } from './words';

const listOf = (...tables: Rules[]): readonly Rule[] =>
  tables
    .flatMap((rules) => Object.entries(rules))
    // One shape for all, which V8 reads faster.
    .map(([name, { reason, example, options, languages, when, spares }]) => ({
      name,
      reason,
      example,
      options,
      languages,
      when,
      spares,
    }));

/** A candidate matches unless one of these spares it. Their order changes no verdict, only which of them is named. */
export const RULES = listOf(SPELLING, SEPARATORS, WORDS, NOTATION, LANGUAGES, MEANING, OPTIONS);

/** In a name, these may spare it too. */
export const NAME_RULES = listOf(NAMES);
