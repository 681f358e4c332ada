import { MEANING_RULES } from './meaning';
import { NOTATION_RULES } from './notation';
import { OPTION_RULES } from './options';
import type { Rule } from './rule';
import { SEPARATOR_RULES } from './separators';
import { SPELLING_RULES } from './spelling';
import { WORD_RULES } from './words';

/** A candidate matches unless one of these spares it. Their order changes no verdict, only which of them is named. */
export const RULES: readonly Rule[] = [
  ...SPELLING_RULES,
  ...SEPARATOR_RULES,
  ...WORD_RULES,
  ...NOTATION_RULES,
  ...MEANING_RULES,
  ...OPTION_RULES,
];
