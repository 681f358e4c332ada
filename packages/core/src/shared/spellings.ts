import { LIMITS } from './product';
import type { Spelling, Violation } from './violation';
import { tidyWord } from './words';

const differs = ({ typed, word }: Spelling) => tidyWord(typed) !== word;

/** Each entry, with each other spelling of it: "bastaxrd → bastard". */
export function wordsOf({ blocked_words, spellings }: Violation): { typed?: string; word: string }[] {
  return blocked_words.flatMap((word) => {
    const own = spellings.filter((one) => one.word === word);
    const isPlain = !own.length || !own.every(differs);
    return [...(isPlain ? [{ word }] : []), ...own.filter(differs)];
  });
}

/** Those that can go on the allow list as they are: not the entry itself, not cut short, and no wildcard. */
export function allowableSpellings({ spellings }: Violation): Spelling[] {
  const isCut = (typed: string) => typed.endsWith('…') && typed.length >= LIMITS.spellingLength - 1;
  return spellings.filter((one) => differs(one) && !isCut(one.typed) && !/^\*|\*$/.test(one.typed));
}
