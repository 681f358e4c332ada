import { LONG_ENTRY } from '../thresholds';

/**
 * The marks that make another letter of a Latin or Cyrillic one, and the Latin letters that have theirs built in.
 * Greek capitals, Arabic and Hebrew go without their marks, so those tell no words apart.
 */
const ACCENTS = /(?<=[a-z\u0430-\u045f])[\u0300-\u030c\u031b\u0323\u0326-\u0328]+|[æðøþđħıłœ]/g;
/** Russian "ё" is mostly typed as "е", and the capital of Turkish "i" has a dot. */
const OPTIONAL_ACCENTS = /(?<=\u0435)\u0308|(?<=i)\u0307/g;
const NOT_ASCII = /[^ -~]/;
const PLAIN_LETTERS: Record<string, string> = { æ: 'ae', ø: 'o', đ: 'd', ı: 'i', ł: 'l', œ: 'oe', ß: 'ss' };

/** The accents in a text, each once and sorted, since Vietnamese writers differ on where a tone mark goes. */
export function accentsOf(text: string): string {
  if (!NOT_ASCII.test(text)) return '';
  const accents = text.normalize('NFD').toLowerCase().replace(OPTIONAL_ACCENTS, '').match(ACCENTS) ?? [];
  return [...new Set(accents.join(''))].sort().join('');
}

/** A long word is seldom another one for its accents, so people leave them out: "enfoire". A short one is: "các". */
export const dependsOnAccents = (key: string): boolean =>
  key.length < LONG_ENTRY || key.split(' ').every((word) => word.length < LONG_ENTRY);

/** A key as it is typed on an English keyboard. */
export const withPlainLetters = (key: string): string =>
  key.replace(/[æøđıłœß]/g, (letter) => PLAIN_LETTERS[letter]);
