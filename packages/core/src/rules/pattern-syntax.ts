// Rewrites a pattern so that RE2 reads it as AutoMod does, where \w, \d, \s and \b know every script.

const WORD = String.raw`\p{L}\p{M}\p{Nd}\p{Nl}\p{Pc}`;
/** As they stand inside brackets. */
const SHORTHANDS: Record<string, string> = {
  w: WORD,
  W: String.raw`\p{Z}\p{S}\p{No}\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{C}`,
  d: String.raw`\p{Nd}`,
  D: String.raw`\P{Nd}`,
  s: String.raw`\p{White_Space}`,
  S: String.raw`\P{White_Space}`,
};

const QUOTED = String.raw`\\Q.*?(?:\\E|$)`;
const ESCAPE = String.raw`\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)`;
const CLASS = String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]`;
/** Whatever takes no character: groups, flags, choices, repeats and anchors. */
const STRUCTURE = String.raw`\(\?P?<\w+>|\(\?[\w-]*[:)]|[()|^$*+?]|\{\d+(?:,\d*)?\}|\\[AzbB]`;
const TOKEN = new RegExp([QUOTED, STRUCTURE, ESCAPE, CLASS, '.'].join('|'), 'gsu');
const IS_STRUCTURE = new RegExp(`^(?:${STRUCTURE})$`, 'u');
const UNICODE_ESCAPE = /\\\\|\\u(?:\{([\da-fA-F]+)\}|([\da-fA-F]{4}))/g;

const WORD_CHARACTER = new RegExp(`[${WORD}]`, 'u');
const WORD_BEYOND_ASCII = new RegExp(String.raw`(?!\w)[${WORD}]`, 'u');

/** AutoMod and JavaScript write \u{…} for RE2's \x{…}. */
export const withRe2Escapes = (pattern: string) =>
  pattern.replace(UNICODE_ESCAPE, (text, long, short) => ((long ?? short) ? `\\x{${long ?? short}}` : text));

const isBoundary = (token: string) => token === '\\b' || token === '\\B';
const isClass = (token: string) => token.startsWith('[');

function unquote(token: string): string[] {
  if (!token.startsWith('\\Q')) return [token];
  return Array.from(token.slice(2).replace(/\\E$/, ''), (one) => `\\x{${one.codePointAt(0)?.toString(16)}}`);
}

function widen(token: string): string {
  if (isClass(token)) return token.replace(/\\(.)/gu, (escaped, name) => SHORTHANDS[name] ?? escaped);
  const members = token.startsWith('\\') && SHORTHANDS[token.slice(1)];
  return members ? `(?-i:[${members}])` : token;
}

const tokensOf = (pattern: string) => (withRe2Escapes(pattern).match(TOKEN) ?? []).flatMap(unquote);

/** The forms of a valid pattern that RE2 is given. */
export function translate(pattern: string) {
  const tokens = tokensOf(pattern);
  const form = (change: (token: string) => string) => tokens.map(change).join('');
  return {
    /** Right for any text, unless it has a boundary. Then it is right for a text that needs no frames. */
    plain: form(widen),
    /** It matches every text that the pattern does, and some more. */
    loose: form((token) => (isBoundary(token) ? '(?:)' : widen(token))),
    /** For `frame(text)`. Undefined when it has no boundary. */
    framed: tokens.some(isBoundary)
      ? form((token) => (IS_STRUCTURE.test(token) ? token : `(?:[0!\\n]${widen(token)}[1?\\n])`))
      : undefined,
  };
}

export const needsFrames = (text: string) => WORD_BEYOND_ASCII.test(text);

/**
 * RE2's \b knows only ASCII, and it has no look-around to build another from. So each character is put between two
 * of ASCII that are of its kind, "ж" as "0ж1" and "€" as "!€?", and \b sees those. `places` maps the start of each
 * frame, and the end of the last, back to the text.
 */
export function frame(text: string): { framed: string; places: Map<number, number> } {
  const places = new Map([[0, 0]]);
  let framed = '';
  let at = 0;
  for (const character of text) {
    if (character === '\n') framed += '\n\n\n';
    else framed += WORD_CHARACTER.test(character) ? `0${character}1` : `!${character}?`;
    at += character.length;
    places.set(framed.length, at);
  }
  return { framed, places };
}

/** A class such as [a|4], whose author took the bar for "or". */
export const findBarInClass = (pattern: string) =>
  tokensOf(pattern).find((token) => isClass(token) && token.replace(/\\./gu, '').includes('|'));
