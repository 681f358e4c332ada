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
