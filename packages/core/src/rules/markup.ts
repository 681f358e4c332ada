const MARKUP = /<(?:@[!&]?|#)\d{15,20}>|<t:-?\d{1,17}(?::[a-zA-Z])?>|<(a?:|\/)([\w -]{1,100}):\d{15,20}>/g;

/** Blanks ids and timestamps, whose digits could spell a word. Names stay, and so does every position. */
export function blankIds(text: string): string {
  if (!text.includes('<')) return text;
  return text.replace(MARKUP, (markup, opening = '', name = '') =>
    (' '.repeat(opening.length + 1) + name).padEnd(markup.length),
  );
}
