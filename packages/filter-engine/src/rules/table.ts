import { CODE } from './code';
import { LANGUAGES } from './languages';
import { MEANING } from './meaning';
import { NAMES } from './names';
import { NOTATION } from './notation';
import { NUMBERS } from './numbers';
import { OPTIONS } from './options';
import { ACCENTS, OWN_WORDS } from './own-words';
import type { Rule, Rules } from './rule';
import { SEPARATORS } from './separators';
import { SPELLING } from './spelling';
import { UNSPACED_WORDS } from './unspaced';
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
export const RULES = listOf(
  ACCENTS,
  SPELLING,
  SEPARATORS,
  WORDS,
  UNSPACED_WORDS,
  NUMBERS,
  NOTATION,
  CODE,
  LANGUAGES,
  OWN_WORDS,
  MEANING,
  OPTIONS,
);

/** In a name, these may spare it too. */
export const NAME_RULES = listOf(NAMES);
