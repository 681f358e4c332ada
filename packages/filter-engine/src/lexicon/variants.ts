import { withPlainLetters } from '../normalize/accents';
import { withLatinTwins } from '../normalize/look-alikes';
import { lazyPattern } from '../pattern';

const INNER_HYPHENS = lazyPattern(String.raw`(?<=\p{L}{2})[-_](?=\p{L}{2})`, 'gu');
const INNER_APOSTROPHES = lazyPattern(String.raw`(?<=\p{L})'(?=\p{L})`, 'gu');

const ARABIC_WORD = /^[\u0621-\u06d3]{2}/;
/** "The", alone or after "and", "with" and "for"; and "o", with which one calls to someone. */
const ARABIC_PREFIXES = ['ال', 'وال', 'بال', 'لل', 'یا'];

const NASAL_MARK = '\u0902';
const VIRAMA = '\u094d';
/** Each Devanagari nasal, with the consonants before which a dot may stand for it. */
const NASALS = [
  ['ण', 'टठडढ'],
  ['न', 'तथदध'],
  ['म', 'पफबभ'],
];
const HAS_NASAL = /[\u0902\u094d]/;

const withArabicPrefixes = (key: string) =>
  ARABIC_WORD.test(key) && !key.startsWith('ال') ? ARABIC_PREFIXES.map((prefix) => prefix + key) : [];

/** "गाण्ड" for "गांड", and the other way round. */
function withOtherNasals(key: string): string[] {
  if (!HAS_NASAL.test(key)) return [];
  let dotted = key;
  let spelled = key;
  for (const [nasal, consonants] of NASALS) {
    for (const consonant of consonants) {
      dotted = dotted.replaceAll(nasal + VIRAMA + consonant, NASAL_MARK + consonant);
      spelled = spelled.replaceAll(NASAL_MARK + consonant, nasal + VIRAMA + consonant);
    }
  }
  return [dotted, spelled];
}

/** "loot box" for "loot-box", and "dont" for "don't". */
export const withoutPunctuation = (key: string): string =>
  key.replace(INNER_HYPHENS(), ' ').replace(INNER_APOSTROPHES(), '');

/** The other ways in which the readers of its script write an entry. Some may equal the key. */
export const variantsOf = (key: string): string[] => [
  withPlainLetters(key),
  withLatinTwins(key),
  ...withArabicPrefixes(key),
  ...withOtherNasals(key),
];
