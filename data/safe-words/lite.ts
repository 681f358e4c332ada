import { buildBloom } from '../../packages/filter-engine/src/dictionary/bloom';
import type { DictionaryData } from '../../packages/filter-engine/src/dictionary/dictionary';
import { withCollisions } from './collisions';
import { filterWith } from './filters';

type Lists = Record<'safe' | 'common' | 'frequent' | 'slips' | 'foreign' | 'blocked', ReadonlySet<string>>;

/** The everyday words, and of the other safe words and typos only those that a built-in entry could reach. */
export function liteWords(lists: Lists): DictionaryData {
  const none = buildBloom(new Set(), 1);
  const bare = {
    safe: none,
    common: buildBloom(lists.common, 16),
    frequent: buildBloom(lists.frequent, 18),
    slips: none,
    foreign: buildBloom(lists.foreign, 12),
    collisions: '',
  };
  const filter = filterWith(bare);
  const reached = (words: Iterable<string>, flags: (word: string) => boolean) =>
    new Set([...words].filter((word) => !lists.common.has(word) && flags(word)));
  const safe = reached(lists.safe, (word) => filter.scanName(word).length > 0);
  const slips = reached(lists.slips, filter.test);
  console.log(`/lite keeps ${safe.size} rarer safe words and ${slips.size} typos.`);
  return withCollisions({ ...bare, safe: buildBloom(safe, 14), slips: buildBloom(slips, 14) }, lists);
}
