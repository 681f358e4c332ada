/** The named entities that spell or separate words. Accented letters are worked out from their names. */
const ENTITIES = new Map(
  'amp& lt< gt> quot" apos\' ast* excl! commat@ dollar$ num# period. comma, lowbar_ szligß nbsp\xa0 ensp\u2002 emsp\u2003 thinsp\u2009 shy\xad zwnj\u200c zwj\u200d lrm\u200e rlm\u200f lsquo‘ rsquo’ ldquo“ rdquo” ndash– mdash— hellip… middot· bull•'
    .split(' ')
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
);
const ACCENTED_LETTER = /^([a-z])(?:acute|grave|circ|uml|tilde|cedil|ring|slash)$/i;

/** The character that `&amp;`, `&#102;` or `&#x66;` stands for. */
export function decodeEntity(entity: string): string | undefined {
  const name = entity.slice(1, -1);
  if (name[0] !== '#') return ENTITIES.get(name) ?? ACCENTED_LETTER.exec(name)?.[1].concat('\u0301');
  const code = Number(name.replace('#', '0'));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

/** The character that `%66` or `%C3%BC` stands for. A space becomes "+", so that a link stays in one piece. */
export const decodePercent = (typed: string): string => decodeURIComponent(typed).replace(' ', '+');

/** The flag letter that Discord shows for `:regional_indicator_f:`. */
export const decodeNamedLetter = (name: string): string =>
  String.fromCodePoint(0x1f1e6 + (name.charCodeAt(name.length - 2) | 32) - 97);

/** The UTF-16 unit that JSON writes as `\u00f1`. */
export const decodeCodeUnit = (typed: string): string => String.fromCharCode(Number(`0x${typed.slice(2)}`));

/** A line break for `\n`, `\r` and `\t`. A capital is no escape, but the start of a Windows folder's name. */
export const decodeWhitespace = (typed: string): string | undefined =>
  /[nrt]/.test(typed) ? '\n' : undefined;
