// Korean typed as loose letters is the same text as the syllables that they make: "ㅂㅏㄹ" is "발".

const FIRST_SYLLABLE = 0xac00;
const FIRST_INITIAL = 0x1100;
const FIRST_VOWEL = 0x1161;
const BEFORE_FINALS = 0x11a7;
const INITIALS = 19;
const VOWELS = 21;
const FINALS = 28;
/** The number of each initial consonant as a final one. "ㅋ" has none here, since after a word it is laughter. */
const AS_FINAL = [1, 2, 4, 7, 0, 8, 16, 17, 0, 19, 20, 21, 22, 0, 23, 0, 25, 26, 27];
const FIRST_KEYBOARD_VOWEL = 0x314f;

const isAmong = (code: number, first: number, count: number) => code >= first && code < first + count;
const isVowel = (code: number) =>
  isAmong(code, FIRST_VOWEL, VOWELS) || isAmong(code, FIRST_KEYBOARD_VOWEL, VOWELS);

export const isJamo = (code: number): boolean => isAmong(code, FIRST_INITIAL, 256);
export const isSyllable = (code: number): boolean =>
  isAmong(code, FIRST_SYLLABLE, INITIALS * VOWELS * FINALS);

/**
 * The syllable that a letter makes with what is before it, or zero. A keyboard has one key for a consonant, which
 * ends a syllable of loose letters unless a vowel is `next`.
 */
export function compose(before: number, isLoose: boolean, letter: number, next: number): number {
  if (isAmong(before, FIRST_INITIAL, INITIALS) && isAmong(letter, FIRST_VOWEL, VOWELS))
    return FIRST_SYLLABLE + ((before - FIRST_INITIAL) * VOWELS + letter - FIRST_VOWEL) * FINALS;
  const isOpen = isSyllable(before) && (before - FIRST_SYLLABLE) % FINALS === 0;
  if (!isOpen) return 0;
  if (isAmong(letter, BEFORE_FINALS + 1, FINALS - 1)) return before + letter - BEFORE_FINALS;
  const final = AS_FINAL[letter - FIRST_INITIAL];
  return final && isLoose && !isVowel(next) ? before + final : 0;
}
