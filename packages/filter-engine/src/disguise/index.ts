import { describe, readOptions } from '../options';
import { createRandom, type Random } from './random';
import { INTERRUPTIONS, RESPELLINGS, RESTYLINGS } from './tricks';

export interface DisguiseOptions {
  /** The same seed gives the same disguises. Default: 1. */
  seed?: number;
  /** How many to make, up to 10,000. Default: 10. */
  count?: number;
}

const STAGES = [RESPELLINGS, RESTYLINGS, INTERRUPTIONS].map((stage) => Object.values(stage));
const ALL = STAGES.flat();

function disguiseOnce(word: string, random: Random): string {
  // Two in three use a single trick, and the rest combine two from different stages.
  const skipped = random.below(3) === 0 ? random.pick(STAGES) : undefined;
  const tricks = skipped
    ? STAGES.filter((stage) => stage !== skipped).map((stage) => random.pick(stage))
    : [random.pick(ALL)];
  return tricks.reduce((letters, trick) => trick(letters, random), [...word]).join('');
}

/**
 * Writes a word in the ways that people use to get it past a filter. The results are distinct, so a very
 * short word may yield fewer than `count`. Like people, it sometimes overdoes it: a few are beyond any filter.
 * @example disguise('zorblat', { seed: 7, count: 3 }) // three spellings such as 'z.o.r.b.l.a.t'
 */
export function disguise(word: string, options?: DisguiseOptions): string[] {
  if (typeof word !== 'string') throw new TypeError(`word must be a string, but got ${describe(word)}.`);
  if (word.length > 200) throw new RangeError(`word has ${word.length} characters; the limit is 200.`);
  const { seed = 1, count = 10 } = readOptions(options, ['seed', 'count']);
  if (typeof seed !== 'number' || !Number.isInteger(seed)) {
    throw new TypeError(`seed must be a whole number, but got ${describe(seed)}.`);
  }
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 0 || count > 10_000) {
    throw new RangeError(`count must be a whole number from 0 to 10000, but got ${describe(count)}.`);
  }
  const plain = word.trim().toLowerCase();
  const random = createRandom(seed, plain);
  const results = new Set<string>();
  for (let tries = 0; plain && results.size < count && tries < count * 20; tries++) {
    const result = disguiseOnce(plain, random);
    if (result !== plain) results.add(result);
  }
  return [...results];
}
