import { hasHash, hashWord } from '../../packages/filter-engine/src/dictionary/bloom';
import type { DictionaryData } from '../../packages/filter-engine/src/dictionary/dictionary';
import { leadingPartners, trailingPartners } from '../../packages/filter-engine/src/list/partners';
import { builtInSpellings } from '../../packages/filter-engine/src/list/spellings';
import { readCases } from '../../packages/filter-engine/test/cases';
import { neighboursOf } from './slips';

export const closedUp = (key: string) => key.replaceAll(' ', '');

/** Every spelling, the words of the cases that must match, and the one-edit neighbours and usual compounds of the principal words. */
function* likelyDisguises(): Generator<string> {
  const spellings = builtInSpellings();
  const principal = spellings.filter(({ entry, exact }) => exact && entry.oftenDisguised);
  const endings = [...trailingPartners(), ...principal.map(({ key }) => closedUp(key))];
  for (const { key } of spellings) yield closedUp(key);
  for (const line of readCases('block')) yield* line.toLowerCase().match(/(?<=«)[a-z]+(?=»)/g) ?? [];
  for (const { key, entry } of principal) {
    const word = closedUp(key);
    yield* neighboursOf(word);
    if (key !== entry.word) continue;
    for (const partner of leadingPartners()) yield partner + word;
    for (const partner of endings) yield word + partner;
  }
}

/** A Bloom filter accepts a few strangers. Those that are likely disguises are listed, so that they get no pass. */
export function withCollisions(
  data: DictionaryData,
  { safe, slips, blocked }: Record<'safe' | 'slips' | 'blocked', ReadonlySet<string>>,
): DictionaryData {
  const collisions = [...new Set([...blocked, ...likelyDisguises()])].filter((word) => {
    const hash = hashWord(word);
    const isSlip = !slips.has(word) && hasHash(data.slips, hash);
    return !safe.has(word) && (hasHash(data.safe, hash) || hasHash(data.common, hash) || isSlip);
  });
  return { ...data, collisions: collisions.sort().join(' ') };
}
