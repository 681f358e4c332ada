/** A fixed sequence of numbers from 0 to 1, so that every run measures the same text. */
export function sequence(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function randomWord(
  next: () => number,
  length: number,
  alphabet = 'abcdefghijklmnopqrstuvwxyz',
): string {
  const letters = [...alphabet];
  return Array.from({ length }, () => letters[Math.floor(next() * letters.length)]).join('');
}

export function randomWords(count: number, seed: number, alphabet?: string): string[] {
  const next = sequence(seed);
  return Array.from({ length: count }, () => randomWord(next, 4 + Math.floor(next() * 7), alphabet));
}

/** Stands in for real comments: words drawn by Zipf's law, with capitals, punctuation, numbers and typos. */
export function syntheticMessages(vocabulary: string[], count: number): string[] {
  const next = sequence(1);
  const word = () => {
    const plain = vocabulary[Math.floor(vocabulary.length ** next()) - 1] as string;
    const roll = next();
    if (roll < 0.01) return String(Math.floor(next() * 2000));
    if (roll < 0.03) return plain.slice(0, 2) + randomWord(next, 1) + plain.slice(3);
    if (roll < 0.15) return plain + randomWord(next, 1, '..,,!?');
    return roll < 0.25 ? plain.charAt(0).toUpperCase() + plain.slice(1) : plain;
  };
  return Array.from({ length: count }, () =>
    Array.from({ length: 3 + Math.floor(next() * 20) }, word).join(' '),
  );
}
