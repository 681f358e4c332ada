/** Pairs of forms that writers take for one letter. The second stands for both. */
const FORMS = [
  // Arabic and Persian keyboards differ in yeh and kaf, and a final teh marbuta is often typed as heh.
  '\u064a\u06cc',
  '\u0649\u06cc',
  '\u0643\u06a9',
  '\u0629\u0647',
  '\u06c1\u0647',
  '\u06d5\u0647',
  '\u0671\u0627',
  // Devanagari's two marks for a nasal vowel.
  '\u0901\u0902',
];
const USUAL_FORMS = new Map(FORMS.map((pair) => [pair.charCodeAt(0), pair.charCodeAt(1)]));

const HIRAGANA_TO_KATAKANA = 0x60;
export const isHiragana = (code: number): boolean => code >= 0x3041 && code <= 0x3096;

/** The one key for all the forms of a letter. */
export const usualForm = (code: number): number =>
  isHiragana(code) ? code + HIRAGANA_TO_KATAKANA : (USUAL_FORMS.get(code) ?? code);
