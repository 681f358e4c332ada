import { MEANING } from './meaning';
import { NOTATION } from './notation';
import { OPTIONS } from './options';
import type { Rule } from './rule';
import { SEPARATORS } from './separators';
import { SPELLING } from './spelling';
import { WORDS } from './words';

/** A candidate matches unless one of these spares it. Their order changes no verdict, only which of them is named. */
export const RULES: readonly Rule[] = [SPELLING, SEPARATORS, WORDS, NOTATION, MEANING, OPTIONS]
  .flatMap((rules) => Object.entries(rules))
  // One shape for all, which V8 reads faster.
  .map(([name, { reason, example, options, when, spares }]) => ({
    name,
    reason,
    example,
    options,
    when,
    spares,
  }));
