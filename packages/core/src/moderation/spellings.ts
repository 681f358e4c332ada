import { createFilter } from '@profanity/filter-engine';
import { allowableSpellings, Refusal, type Spelling, type Violation } from '../shared';

/** The engine reads "ｆｕｃｋ" as the word itself, so allowing the one would allow the other. */
export const leavesEntryBlocked = ({ typed, word }: Spelling) =>
  createFilter({ builtIn: false, words: [word], allow: [typed] }).test(word);

/** The violation's spellings that can be allowed without allowing their entries. */
export const spellingsToAllow = (entry: Violation) =>
  allowableSpellings(entry)
    .filter(leavesEntryBlocked)
    .map(({ typed }) => typed);

/** What "allow" means for a violation: its entries if they were typed as listed, and otherwise its spellings. */
export function formsToAllow(entry: Violation): string[] {
  const forms = entry.exact ? entry.blocked_words : spellingsToAllow(entry);
  if (forms.length) return forms;
  throw new Refusal(
    'invalid',
    'This entry holds no spelling that can be allowed by itself. Enter the form of the word to allow.',
  );
}
