const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** The word with one letter dropped, or two swapped. */
export function* slipsOf(word: string): Generator<string> {
  for (let at = 0; at < word.length; at++) {
    if (at > 0) yield word.slice(0, at) + word.slice(at + 1);
    if (at + 1 < word.length) yield word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  }
}

/** The word itself, and all that lies one edit from it. */
export function* neighboursOf(word: string): Generator<string> {
  yield* slipsOf(word);
  for (let at = 0; at <= word.length; at++) {
    for (const letter of ALPHABET) {
      yield word.slice(0, at) + letter + word.slice(at);
      yield word.slice(0, at) + letter + word.slice(at + 1);
    }
  }
}

/** The word with one letter doubled, or one of a pair dropped. */
export function* doublingsOf(word: string): Generator<string> {
  for (let at = 1; at < word.length; at++)
    yield word.slice(0, at) + (word[at] === word[at - 1] ? '' : word[at] + word[at]) + word.slice(at + 1);
}
