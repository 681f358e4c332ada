/**
 * A Unicode pattern that is built on first use. As a literal, its `\p` classes would be looked up while the module
 * is parsed, which takes milliseconds that ASCII text never needs.
 */
export function lazyPattern(source: string, flags = 'u'): () => RegExp {
  let pattern: RegExp | undefined;
  return () => (pattern ??= new RegExp(source, flags));
}

/** Tries a sticky pattern at one place. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Calls back for each match of a global pattern. `matchAll` would copy the pattern, which costs more than a scan. */
export function eachMatch(pattern: RegExp, text: string, found: (match: RegExpExecArray) => void): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) found(match);
}

/** What the first group of a sticky pattern takes at one place. */
export function captureAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[1] ?? '';
}
