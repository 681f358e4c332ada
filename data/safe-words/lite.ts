import { buildBloom } from '../../packages/filter-engine/src/dictionary/bloom';
import type { DictionaryData } from '../../packages/filter-engine/src/dictionary/dictionary';
import { builtInSpellings } from '../../packages/filter-engine/src/list/spellings';
import { withCollisions } from './collisions';
import { filterWith } from './filters';
import { ownList } from './sources';

type Lists = Record<'safe' | 'common' | 'frequent' | 'slips' | 'foreign' | 'blocked', ReadonlySet<string>>;

/** The commonest words are short, and the engine takes the longer ones for unknown. */
const LONGEST_STOP_WORD = 5;

/** "woop" as "wooop". */
const held = (word: string) => word.replace(/(.)\1/, '$1$1$1');
/** "pls" as "pllss". */
const stuttered = (word: string) => word.replace(/(?<=.)./g, '$&$&');

/** The everyday words, and of the other safe words and typos only those that a built-in entry could reach. */
export function liteWords(lists: Lists): DictionaryData {
  const none = buildBloom(new Set(), 1);
  const ours = ownList('foreign');
  const foreign = [...lists.foreign].filter((word) => word.length <= LONGEST_STOP_WORD || ours.has(word));
  const bare = {
    safe: none,
    common: buildBloom(lists.common, 14),
    frequent: buildBloom(lists.frequent, 17),
    slips: none,
    foreign: buildBloom(new Set(foreign), 12),
    collisions: '',
  };
  const filter = filterWith(bare);
  const reached = (words: Iterable<string>, flags: (word: string) => boolean) =>
    new Set([...words].filter((word) => !lists.common.has(word) && flags(word)));
  // In a sentence that is spelled out or run together, a word is reached wherever it holds an entry: "Scunthorpe".
  const principal = builtInSpellings().filter(
    ({ key, entry }) => entry.oftenDisguised && key === entry.word && key.length > 3,
  );
  const holdsEntry = new RegExp(principal.map(({ key }) => key).join('|'));
  const safe = reached(
    lists.safe,
    (word) =>
      holdsEntry.test(word) ||
      filter.scanName(word).length > 0 ||
      [held(word), stuttered(word)].some(filter.test),
  );
  const slips = reached(lists.slips, filter.test);
  console.log(`/lite keeps ${safe.size} rarer safe words and ${slips.size} typos.`);
  return withCollisions({ ...bare, safe: buildBloom(safe, 14), slips: buildBloom(slips, 14) }, lists);
}
